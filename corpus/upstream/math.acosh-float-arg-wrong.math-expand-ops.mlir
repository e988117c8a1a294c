// foldcheck-case: 1
// title: The expansion of `acosh` overflows on the square of its operand
// dialect: math
// where: `math.acosh`
// arguable: The pass promises no accuracy, but this result is infinite and the right one is small.
// pipeline: math-expand-ops
// signature: math.acosh-float-arg-wrong
// cause: pattern:math.acosh
// condition: needs math.acosh and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.acosh (f32) -> f32
// detail:   inputs    %arg0 = 1.3330143e+34
// detail:   operands  1.3330143e+34
// detail:   expected  79.268486 (0x429E8977)   MLIR math.acosh: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    inf (0x7F800000)   1 of 1 elements differ
// detail:   pattern   math.acosh, math.fma
// output: func.func @f(%arg0: f32 {foldcheck.input = 1.33301433E+34 : f32}) -> f32 {
// output:   %cst = arith.constant -1.000000e+00 : f32
// output:   %0 = arith.mulf %arg0, %arg0 : f32
// output:   %1 = arith.addf %0, %cst : f32
// output:   %2 = math.sqrt %1 : f32
// output:   %3 = arith.addf %arg0, %2 : f32
// output:   %4 = math.log %3 : f32
// output:   return %4 : f32
// output: }
func.func @f(%arg0: f32 {foldcheck.input = 1.33301433E+34 : f32}) -> f32 {
  %0 = math.acosh %arg0 : f32
  return %0 : f32
}
