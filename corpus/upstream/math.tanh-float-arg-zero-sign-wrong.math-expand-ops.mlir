// foldcheck-case: 1
// title: The expansion of `tanh` loses the sign of zero
// dialect: math
// where: `math.tanh`
// pipeline: math-expand-ops
// signature: math.tanh-float-arg-zero-sign-wrong
// cause: pattern:math.tanh
// condition: needs math.tanh and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.tanh (f32) -> f32
// detail:   inputs    %arg0 = -0.0
// detail:   operands  -0.0
// detail:   expected  -0.0 (0x80000000)   MLIR math.tanh: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    0.0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   math.tanh
func.func @f(%arg0: f32 {foldcheck.input = -0.000000e+00 : f32}) -> f32 {
  %0 = math.tanh %arg0 : f32
  return %0 : f32
}
