// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: linalg.batch_matvec-int-invalid-ir
// cause: pass:convert-arith-to-spirv
// condition: breaks down on linalg.batch_matvec and i4 or i8 or i16 or i32 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.batch_matvec (i32, i32, f32) -> f32
// detail:   cause     expected add/mul op in the body
// detail:   pattern   TypeCastingOpPattern<mlir::arith::SIToFPOp, mlir::spirv::ConvertSToFOp>, mlir::spirv::ElementwiseOpPattern<mlir::arith::MulFOp, mlir::spirv::FMulOp>, mlir::spirv::ElementwiseOpPattern<mlir::arith::AddFOp, mlir::spirv::FAddOp>
func.func @f(%arg0: tensor<1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1xi32>}, %arg1: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg2: tensor<1x1xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<1x1xf32> {
  %0 = linalg.batch_matvec ins(%arg0, %arg2 : tensor<1x1x1xi32>, tensor<1x1xi32>) outs(%arg1 : tensor<1x1xf32>) -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}
