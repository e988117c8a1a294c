// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: linalg.batch_reduce_matmul-float-invalid-ir
// cause: pass:convert-arith-to-spirv
// condition: breaks down on linalg.batch_reduce_matmul and f32 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.batch_reduce_matmul (f32, f32, f16) -> f16
// detail:   cause     expected add/mul op in the body
// detail:   pattern   TypeCastingOpPattern<mlir::arith::TruncFOp, mlir::spirv::FConvertOp>, mlir::spirv::ElementwiseOpPattern<mlir::arith::MulFOp, mlir::spirv::FMulOp>, mlir::spirv::ElementwiseOpPattern<mlir::arith::AddFOp, mlir::spirv::FAddOp>
func.func @f(%arg0: tensor<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}, %arg1: tensor<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}, %arg2: tensor<1x1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf16>}) -> tensor<1x1xf16> {
  %0 = linalg.batch_reduce_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<1x1x1xf32>, tensor<1x1x1xf32>) outs(%arg2 : tensor<1x1xf16>) -> tensor<1x1xf16>
  return %0 : tensor<1x1xf16>
}
