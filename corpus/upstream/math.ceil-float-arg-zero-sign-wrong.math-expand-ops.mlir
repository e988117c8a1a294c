// foldcheck-case: 1
// title: The expansion of `ceil` loses the sign of zero
// dialect: math
// where: `math.ceil`
// pipeline: math-expand-ops
// signature: math.ceil-float-arg-zero-sign-wrong
// cause: pattern:math.ceil
// condition: needs math.ceil and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.ceil (f32) -> f32
// detail:   inputs    %arg0 = -0.0
// detail:   operands  -0.0
// detail:   expected  -0.0 (0x80000000)   MLIR math.ceil: results are exact
// detail:   folded    0.0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   math.ceil
// output: func.func @f(%arg0: f32 {foldcheck.input = -0.000000e+00 : f32}) -> f32 {
// output:   %cst = arith.constant 1.000000e+00 : f32
// output:   %cst_0 = arith.constant 0.000000e+00 : f32
// output:   %0 = arith.fptosi %arg0 : f32 to i64
// output:   %1 = arith.sitofp %0 : i64 to f32
// output:   %2 = math.copysign %1, %arg0 : f32
// output:   %3 = arith.cmpf ogt, %arg0, %2 : f32
// output:   %4 = arith.select %3, %cst, %cst_0 : f32
// output:   %5 = arith.addf %2, %4 : f32
// output:   return %5 : f32
// output: }
func.func @f(%arg0: f32 {foldcheck.input = -0.000000e+00 : f32}) -> f32 {
  %0 = math.ceil %arg0 : f32
  return %0 : f32
}
