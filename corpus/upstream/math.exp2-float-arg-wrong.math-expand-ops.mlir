// foldcheck-case: 1
// title: The expansion of `exp2` is many ulps off for a large operand
// dialect: math
// where: `math.exp2`
// arguable: `math` promises no accuracy.
// pipeline: math-expand-ops
// signature: math.exp2-float-arg-wrong
// cause: pattern:math.exp2
// condition: needs math.exp2 and bf16 or f8E4M3FN or f8E5M2 or f32 or f64 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.exp2 (f32) -> f32
// detail:   inputs    %arg0 = 126.0
// detail:   operands  126.0
// detail:   expected  8.507059e+37 (0x7E800000)   MLIR math.exp2: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    8.507086e+37 (0x7E80001A)   1 of 1 elements differ
// detail:   pattern   math.exp2
func.func @f(%arg0: f32 {foldcheck.input = 1.260000e+02 : f32}) -> f32 {
  %0 = math.exp2 %arg0 : f32
  return %0 : f32
}
