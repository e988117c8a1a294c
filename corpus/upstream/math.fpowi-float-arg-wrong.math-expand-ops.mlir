// foldcheck-case: 1
// title: The expansion of `fpowi` with a negative power takes +0 for -0
// dialect: math
// where: `math.fpowi`
// pipeline: math-expand-ops
// signature: math.fpowi-float-arg-wrong
// cause: pattern:math.fpowi
// condition: needs math.fpowi and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.fpowi (f32, i32) -> f32
// detail:   inputs    %arg0 = 0.0
// detail:   operands  0.0, -1
// detail:   expected  inf (0x7F800000)   MLIR math.fpowi: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    -inf (0xFF800000)   1 of 1 elements differ
// detail:   pattern   math.fpowi
// output: func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
// output:   %cst = arith.constant 1.000000e+00 : f32
// output:   %cst_0 = arith.constant 0.000000e+00 : f32
// output:   %cst_1 = arith.constant -0.000000e+00 : f32
// output:   %cst_2 = arith.constant 0x7F800000 : f32
// output:   %cst_3 = arith.constant 0xFF800000 : f32
// output:   %0 = arith.cmpf oeq, %arg0, %cst_0 : f32
// output:   %1 = arith.cmpf oeq, %arg0, %cst_1 : f32
// output:   %2 = arith.divf %cst, %arg0 : f32
// output:   %3 = arith.select %0, %cst_2, %2 : f32
// output:   %4 = arith.select %1, %cst_3, %3 : f32
// output:   return %4 : f32
// output: }
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
  %c-1_i32 = arith.constant -1 : i32
  %0 = math.fpowi %arg0, %c-1_i32 : f32, i32
  return %0 : f32
}
