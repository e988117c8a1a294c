// foldcheck-case: 1
// title: The expansion of `atanh` gives zero for a small operand
// dialect: math
// where: `math.atanh`
// arguable: `math` promises no accuracy.
// pipeline: math-expand-ops
// signature: math.atanh-float-arg-wrong
// cause: pattern:math.atanh
// condition: needs math.atanh and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.atanh (f32) -> f32
// detail:   inputs    %arg0 = 3.8654184e-28
// detail:   operands  3.8654184e-28
// detail:   expected  3.8654184e-28 (0x11F50000)   MLIR math.atanh: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    0.0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   math.atanh
func.func @f(%arg0: f32 {foldcheck.input = 3.86541844E-28 : f32}) -> f32 {
  %0 = math.atanh %arg0 : f32
  return %0 : f32
}
