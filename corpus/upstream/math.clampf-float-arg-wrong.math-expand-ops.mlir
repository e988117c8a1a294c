// foldcheck-case: 1
// title: The expansion of `clampf` swaps its bounds
// dialect: math
// where: `math.clampf`
// pipeline: math-expand-ops
// signature: math.clampf-float-arg-wrong
// cause: pattern:math.clampf
// condition: needs math.clampf and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.clampf (f32, f32, f32) -> f32
// detail:   inputs    %arg0 = 0.0, %arg1 = 0.0, %arg2 = 1.0
// detail:   operands  0.0, 0.0, 1.0
// detail:   expected  0.0 (0x00000000)   MLIR math.clampf: results are exact, but may be either of two zeros
// detail:   folded    1.0 (0x3F800000)   1 of 1 elements differ
// detail:   pattern   math.clampf
// output: func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg2: f32 {foldcheck.input = 1.000000e+00 : f32}) -> f32 {
// output:   %0 = arith.minimumf %arg0, %arg1 : f32
// output:   %1 = arith.maximumf %0, %arg2 : f32
// output:   return %1 : f32
// output: }
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg2: f32 {foldcheck.input = 1.000000e+00 : f32}) -> f32 {
  %0 = math.clampf %arg0 to [%arg1, %arg2] : f32
  return %0 : f32
}
