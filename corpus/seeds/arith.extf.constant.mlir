// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.extf.constant
func.func @f() -> f32 {
  %cst = arith.constant 0x7C00 : f16
  %0 = arith.extf %cst : f16 to f32
  return %0 : f32
}
