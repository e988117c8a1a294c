// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.minnumf.constant
func.func @f() -> f16 {
  %cst = arith.constant 0.000000e+00 : f16
  %0 = arith.minnumf %cst, %cst fastmath<nsz> : f16
  return %0 : f16
}
