// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.clampf.constant
func.func @f() -> f16 {
  %cst = arith.constant 0x7E00 : f16
  %cst_0 = arith.constant 5.960460e-08 : f16
  %cst_1 = arith.constant 0x7E00 : f16
  %0 = math.clampf %cst to [%cst_0, %cst_1] : f16
  return %0 : f16
}
