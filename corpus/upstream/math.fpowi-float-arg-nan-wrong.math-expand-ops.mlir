// foldcheck-case: 1
// title: The expansion of `fpowi` with a power that is no constant
// dialect: math
// where: `math.powf`
// pipeline: math-expand-ops
// signature: math.fpowi-float-arg-nan-wrong
// cause: pattern:math.powf
// condition: needs math.powf and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.fpowi (f32, i32) -> f32
// detail:   inputs    %arg0 = -1.0, %arg1 = 0
// detail:   operands  -1.0, 0
// detail:   expected  1.0 (0x3F800000)   MLIR math.fpowi: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    nan (any bits)   1 of 1 elements differ
// detail:   pattern   math.fpowi, math.powf
// output: func.func @f(%arg0: f32 {foldcheck.input = -1.000000e+00 : f32}, %arg1: i32 {foldcheck.input = 0 : i32}) -> f32 {
// output:   %0 = arith.sitofp %arg1 : i32 to f32
// output:   %1 = math.log %arg0 : f32
// output:   %2 = arith.mulf %0, %1 : f32
// output:   %3 = math.exp %2 : f32
// output:   return %3 : f32
// output: }
func.func @f(%arg0: f32 {foldcheck.input = -1.000000e+00 : f32}, %arg1: i32 {foldcheck.input = 0 : i32}) -> f32 {
  %0 = math.fpowi %arg0, %arg1 : f32, i32
  return %0 : f32
}
