// foldcheck-case: 1
// title: The expansion of `sinh` gives zero for a small operand
// dialect: math
// where: `math.sinh`
// arguable: `math` promises no accuracy.
// pipeline: math-expand-ops
// signature: math.sinh-float-arg-wrong
// cause: pattern:math.sinh
// condition: needs math.sinh and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.sinh (f32) -> f32
// detail:   inputs    %arg0 = 3.1841767e-09
// detail:   operands  3.1841767e-09
// detail:   expected  3.1841767e-09 (0x315AD0A1)   MLIR math.sinh: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    0.0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   math.sinh
func.func @f(%arg0: f32 {foldcheck.input = 3.1841767E-9 : f32}) -> f32 {
  %0 = math.sinh %arg0 : f32
  return %0 : f32
}
