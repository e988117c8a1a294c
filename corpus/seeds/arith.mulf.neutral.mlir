// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.mulf.neutral
func.func @f(%arg0: f8E4M3 {foldcheck.input = 1.953130e-03 : f8E4M3}) -> f8E4M3 {
  %cst = arith.constant 1.000000e+00 : f8E4M3
  %0 = arith.mulf %arg0, %cst : f8E4M3
  return %0 : f8E4M3
}
