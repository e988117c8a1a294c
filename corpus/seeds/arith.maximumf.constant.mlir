// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.maximumf.constant
func.func @f() -> f16 {
  %cst = arith.constant 5.009770e-01 : f16
  %cst_0 = arith.constant 0x7C00 : f16
  %0 = arith.maximumf %cst, %cst_0 : f16
  return %0 : f16
}
