// foldcheck-case: 1
// pipeline: math-expand-ops
// signature: math.exp2-narrow-float-wrong
// cause: pattern:math.exp2
// condition: needs math.exp2, bf16 or f4E2M1FN or f6E2M3FN or f6E3M2FN or f8E4M3 or f8E4M3B11FNUZ or f8E4M3FN or f8E4M3FNUZ or f8E5M2 or f8E5M2FNUZ or f8E8M0FNU operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of math.exp2 (f8E8M0FNU) -> f8E8M0FNU
// detail:   operands  2.0
// detail:   expected  4.0 (0x81)   MLIR math.exp2: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    2.0 (0x80)   1 of 1 elements differ
// detail:   pattern   math.exp2
// output: func.func @f() -> f8E8M0FNU {
// output:   %cst = arith.constant 1.000000e+00 : f8E8M0FNU
// output:   %0 = math.exp %cst : f8E8M0FNU
// output:   return %0 : f8E8M0FNU
// output: }
func.func @f() -> f8E8M0FNU {
  %cst = arith.constant 2.000000e+00 : f8E8M0FNU
  %0 = math.exp2 %cst : f8E8M0FNU
  return %0 : f8E8M0FNU
}
