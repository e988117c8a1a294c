// foldcheck-case: 1
// pipeline: math-expand-ops
// signature: math.acosh-narrow-float-wrong
// cause: fold:arith.mulf
// condition: needs math.acosh, bf16 or f6E2M3FN or f8E3M4 or f8E4M3 or f8E4M3B11FNUZ or f8E5M2 or f16 operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of math.acosh (f6E2M3FN) -> f6E2M3FN
// detail:   operands  5.0
// detail:   expected  2.2 (0x11)   MLIR math.acosh: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    2.0 (0x10)   1 of 1 elements differ
// detail:   pattern   math.acosh, math.fma
// output: func.func @f() -> f6E2M3FN {
// output:   %cst = arith.constant 5.000000e+00 : f6E2M3FN
// output:   %cst_0 = arith.constant 6.500000e+00 : f6E2M3FN
// output:   %0 = math.sqrt %cst_0 : f6E2M3FN
// output:   %1 = arith.addf %0, %cst : f6E2M3FN
// output:   %2 = math.log %1 : f6E2M3FN
// output:   return %2 : f6E2M3FN
// output: }
func.func @f() -> f6E2M3FN {
  %cst = arith.constant 5.000000e+00 : f6E2M3FN
  %0 = math.acosh %cst : f6E2M3FN
  return %0 : f6E2M3FN
}
