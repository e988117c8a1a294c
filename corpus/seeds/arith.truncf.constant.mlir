// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.truncf.constant
func.func @f() -> f16 {
  %cst = arith.constant 170.499969 : f32
  %0 = arith.truncf %cst : f32 to f16
  return %0 : f16
}
