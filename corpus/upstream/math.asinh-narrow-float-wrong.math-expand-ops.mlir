// foldcheck-case: 1
// pipeline: math-expand-ops
// signature: math.asinh-narrow-float-wrong
// cause: fold:arith.addf
// condition: needs math.asinh, bf16 or f6E2M3FN or f6E3M2FN or f8E3M4 or f8E4M3 or f8E4M3B11FNUZ or f8E4M3FN or f8E4M3FNUZ or f8E5M2 or f8E5M2FNUZ or f16 operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of math.asinh (f6E2M3FN) -> f6E2M3FN
// detail:   operands  3.2
// detail:   expected  1.9 (0x0F)   MLIR math.asinh: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    1.8 (0x0E)   1 of 1 elements differ
// detail:   pattern   math.asinh, math.fma
// output: func.func @f() -> f6E2M3FN {
// output:   %cst = arith.constant 3.250000e+00 : f6E2M3FN
// output:   %cst_0 = arith.constant 7.500000e+00 : f6E2M3FN
// output:   %0 = math.sqrt %cst_0 : f6E2M3FN
// output:   %1 = arith.addf %0, %cst : f6E2M3FN
// output:   %2 = math.log %1 : f6E2M3FN
// output:   return %2 : f6E2M3FN
// output: }
func.func @f() -> f6E2M3FN {
  %cst = arith.constant 3.250000e+00 : f6E2M3FN
  %0 = math.asinh %cst : f6E2M3FN
  return %0 : f6E2M3FN
}
