// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.fma.constant
func.func @f() -> f16 {
  %cst = arith.constant 0.000000e+00 : f16
  %cst_0 = arith.constant 4.595520e-05 : f16
  %0 = math.fma %cst, %cst, %cst_0 : f16
  return %0 : f16
}
