// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.sincos.constant
func.func @f() -> f32 {
  %cst = arith.constant 0xFF800000 : f32
  %sin, %cos = math.sincos %cst : f32
  return %cos : f32
}
