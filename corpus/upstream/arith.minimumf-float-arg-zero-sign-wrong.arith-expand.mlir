// foldcheck-case: 1
// title: The expansion of `minimumf` and `maximumf` does not order the two zeros
// dialect: arith
// where: `MaximumMinimumFOpConverter`
// pipeline: arith-expand
// signature: arith.minimumf-float-arg-zero-sign-wrong
// cause: pattern:MaximumMinimumFOpConverter
// condition: needs arith.minimumf and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.minimumf (f32, f32) -> f32
// detail:   inputs    %arg0 = -0.0, %arg1 = 0.0
// detail:   operands  -0.0, 0.0
// detail:   expected  -0.0 (0x80000000)   MLIR arith.minimumf: results are exact
// detail:   folded    0.0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   MaximumMinimumFOpConverter<mlir::arith::MinimumFOp, mlir::arith::CmpFPredicate::ULT>
// output: func.func @f(%arg0: f32 {foldcheck.input = -0.000000e+00 : f32}, %arg1: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
// output:   %0 = arith.cmpf ult, %arg0, %arg1 : f32
// output:   %1 = arith.select %0, %arg0, %arg1 : f32
// output:   %2 = arith.cmpf uno, %arg1, %arg1 : f32
// output:   %3 = arith.select %2, %arg1, %1 : f32
// output:   return %3 : f32
// output: }
func.func @f(%arg0: f32 {foldcheck.input = -0.000000e+00 : f32}, %arg1: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
  %0 = arith.minimumf %arg0, %arg1 : f32
  return %0 : f32
}
