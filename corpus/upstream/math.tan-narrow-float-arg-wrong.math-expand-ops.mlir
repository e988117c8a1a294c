// foldcheck-case: 1
// title: The expansion of `tan` rounds three times in an 8-bit format
// dialect: math
// where: `math.tan`
// arguable: `math` promises no accuracy.
// pipeline: math-expand-ops
// signature: math.tan-narrow-float-arg-wrong
// cause: pattern:math.tan
// condition: needs math.tan and f8E4M3FN or f8E5M2 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.tan (f8E5M2) -> f8E5M2
// detail:   inputs    %arg0 = 2.5
// detail:   operands  2.5
// detail:   expected  -0.8 (0xBA)   MLIR math.tan: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    -0.9 (0xBB)   1 of 1 elements differ
// detail:   pattern   math.tan
func.func @f(%arg0: f8E5M2 {foldcheck.input = 2.500000e+00 : f8E5M2}) -> f8E5M2 {
  %0 = math.tan %arg0 : f8E5M2
  return %0 : f8E5M2
}
