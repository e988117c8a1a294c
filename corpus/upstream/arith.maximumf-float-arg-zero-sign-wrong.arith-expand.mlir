// foldcheck-case: 1
// pipeline: arith-expand
// signature: arith.maximumf-float-arg-zero-sign-wrong
// cause: pattern:MaximumMinimumFOpConverter
// condition: needs arith.maximumf and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.maximumf (f32, f32) -> f32
// detail:   inputs    %arg0 = 0.0, %arg1 = -0.0
// detail:   operands  0.0, -0.0
// detail:   expected  0.0 (0x00000000)   MLIR arith.maximumf: results are exact
// detail:   folded    -0.0 (0x80000000)   1 of 1 elements differ
// detail:   pattern   MaximumMinimumFOpConverter<mlir::arith::MaximumFOp, mlir::arith::CmpFPredicate::UGT>
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: f32 {foldcheck.input = -0.000000e+00 : f32}) -> f32 {
  %0 = arith.maximumf %arg0, %arg1 : f32
  return %0 : f32
}
