// foldcheck-case: 1
// title: The expansion of `cosh` overflows before it halves
// dialect: math
// where: `math.cosh`
// pipeline: math-expand-ops
// signature: math.cosh-float-arg-wrong
// cause: pattern:math.cosh
// condition: needs math.cosh and bf16 or f8E4M3FN or f16 or f32 or f64 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.cosh (f32) -> f32
// detail:   inputs    %arg0 = 89.0
// detail:   operands  89.0
// detail:   expected  2.2448064e+38 (0x7F28E166)   MLIR math.cosh: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    inf (0x7F800000)   1 of 1 elements differ
// detail:   pattern   math.cosh
func.func @f(%arg0: f32 {foldcheck.input = 8.900000e+01 : f32}) -> f32 {
  %0 = math.cosh %arg0 : f32
  return %0 : f32
}
