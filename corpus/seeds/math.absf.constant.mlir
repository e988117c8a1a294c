// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.absf.constant
func.func @f() -> f32 {
  %cst = arith.constant 3.50000048 : f32
  %0 = math.absf %cst : f32
  return %0 : f32
}
