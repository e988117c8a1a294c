// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.subf.neutral
func.func @f(%arg0: f64 {foldcheck.input = 0.000000e+00 : f64}) -> f64 {
  %cst = arith.constant 0.000000e+00 : f64
  %0 = arith.subf %arg0, %cst fastmath<nnan> : f64
  %1 = arith.maxnumf %0, %0 fastmath<arcp> : f64
  return %1 : f64
}
