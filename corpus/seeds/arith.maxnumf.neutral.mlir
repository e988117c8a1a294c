// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.maxnumf.neutral
func.func @f(%arg0: f64 {foldcheck.input = -4.500000e+00 : f64}) -> f64 {
  %cst = arith.constant 0xFFF27CF9ABF7390D : f64
  %cst_0 = arith.constant 0.000000e+00 : f64
  %0 = arith.maxnumf %arg0, %cst : f64
  %1 = arith.maximumf %0, %cst_0 : f64
  return %1 : f64
}
