// foldcheck-case: 1
// title: The expansion of `asinh` gives NaN for minus infinity
// dialect: math
// where: `math.asinh`
// pipeline: math-expand-ops
// signature: math.asinh-float-arg-nan-wrong
// cause: pattern:math.asinh
// condition: needs math.asinh and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.asinh (f32) -> f32
// detail:   inputs    %arg0 = -inf
// detail:   operands  -inf
// detail:   expected  -inf (0xFF800000)   MLIR math.asinh: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    nan (any bits)   1 of 1 elements differ
// detail:   pattern   math.asinh, math.fma
// output: func.func @f(%arg0: f32 {foldcheck.input = 0xFF800000 : f32}) -> f32 {
// output:   %cst = arith.constant 1.000000e+00 : f32
// output:   %0 = arith.mulf %arg0, %arg0 : f32
// output:   %1 = arith.addf %0, %cst : f32
// output:   %2 = math.sqrt %1 : f32
// output:   %3 = arith.addf %arg0, %2 : f32
// output:   %4 = math.log %3 : f32
// output:   return %4 : f32
// output: }
func.func @f(%arg0: f32 {foldcheck.input = 0xFF800000 : f32}) -> f32 {
  %0 = math.asinh %arg0 : f32
  return %0 : f32
}
