// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.remf.constant
func.func @f() -> f16 {
  %cst = arith.constant 0xFC00 : f16
  %cst_0 = arith.constant 3.906250e-03 : f16
  %0 = arith.remf %cst, %cst_0 : f16
  return %0 : f16
}
