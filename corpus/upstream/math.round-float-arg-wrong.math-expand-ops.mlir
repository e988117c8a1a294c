// foldcheck-case: 1
// title: The expansion of `round` just below one half
// dialect: math
// where: `math.round`
// pipeline: math-expand-ops
// signature: math.round-float-arg-wrong
// cause: pattern:math.round
// condition: needs math.round or math.roundeven and f32 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.round (f32) -> f32
// detail:   inputs    %arg0 = 0.49999997
// detail:   operands  0.49999997
// detail:   expected  0.0 (0x00000000)   MLIR math.round: results are exact
// detail:   folded    1.0 (0x3F800000)   1 of 1 elements differ
// detail:   pattern   math.round
// output: func.func @f(%arg0: f32 {foldcheck.input = 0.49999997 : f32}) -> f32 {
// output:   %cst = arith.constant 5.000000e-01 : f32
// output:   %c23_i32 = arith.constant 23 : i32
// output:   %c127_i32 = arith.constant 127 : i32
// output:   %c255_i32 = arith.constant 255 : i32
// output:   %0 = math.copysign %cst, %arg0 : f32
// output:   %1 = arith.addf %arg0, %0 : f32
// output:   %2 = arith.fptosi %1 : f32 to i64
// output:   %3 = arith.sitofp %2 : i64 to f32
// output:   %4 = math.copysign %3, %1 : f32
// output:   %5 = arith.bitcast %arg0 : f32 to i32
// output:   %6 = arith.shrui %5, %c23_i32 : i32
// output:   %7 = arith.andi %6, %c255_i32 : i32
// output:   %8 = arith.subi %7, %c127_i32 : i32
// output:   %9 = arith.cmpi sge, %8, %c23_i32 : i32
// output:   %10 = arith.select %9, %arg0, %4 : f32
// output:   return %10 : f32
// output: }
func.func @f(%arg0: f32 {foldcheck.input = 0.49999997 : f32}) -> f32 {
  %0 = math.round %arg0 : f32
  return %0 : f32
}
