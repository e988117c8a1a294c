// foldcheck-case: 1
// title: The expansion of `rsqrt` rounds twice in a tiny format
// dialect: math
// where: `math.rsqrt`
// arguable: `math` promises no accuracy.
// pipeline: math-expand-ops
// signature: math.rsqrt-narrow-float-arg-wrong
// cause: pattern:math.rsqrt
// condition: needs math.rsqrt and f4E2M1FN or f8E4M3B11FNUZ operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.rsqrt (f4E2M1FN) -> f4E2M1FN
// detail:   inputs    %arg0 = 0.5
// detail:   operands  0.5
// detail:   expected  1.5 (0x3)   MLIR math.rsqrt: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    2.0 (0x4)   1 of 1 elements differ
// detail:   pattern   math.rsqrt
// output: func.func @f(%arg0: f4E2M1FN {foldcheck.input = 5.000000e-01 : f4E2M1FN}) -> f4E2M1FN {
// output:   %cst = arith.constant 1.000000e+00 : f4E2M1FN
// output:   %0 = math.sqrt %arg0 : f4E2M1FN
// output:   %1 = arith.divf %cst, %0 : f4E2M1FN
// output:   return %1 : f4E2M1FN
// output: }
func.func @f(%arg0: f4E2M1FN {foldcheck.input = 5.000000e-01 : f4E2M1FN}) -> f4E2M1FN {
  %0 = math.rsqrt %arg0 : f4E2M1FN
  return %0 : f4E2M1FN
}
