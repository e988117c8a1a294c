// foldcheck-case: 1
// pipeline: canonicalize
// signature: tensor.pad+linalg.conv_2d_nchw_fchw_q-dynamic-invalid-ir
// cause: pattern:FoldTensorCastProducerOp
// condition: breaks down on linalg.conv_2d_nchw_fchw_q, tensor.cast and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.conv_2d_nchw_fchw_q (i32, i32, i32, i32, i32) -> i32
// detail:   ops       tensor.pad, linalg.conv_2d_nchw_fchw_q
// detail:   cause     'linalg.conv_2d_nchw_fchw_q' op inferred input/output operand #0 has shape's dimension #3 to be greater than or equal to 2, but found 1
// detail:   pattern   FoldStaticPadding, FoldTensorCastProducerOp
func.func @f(%arg0: tensor<1x1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: i32 {foldcheck.input = 0 : i32}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}, %arg6: i32 {foldcheck.input = 0 : i32}, %arg7: tensor<1x1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}, %arg8: i32 {foldcheck.input = 0 : i32}, %arg9: tensor<1x1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}) -> tensor<1x1x1x1xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %padded = tensor.pad %arg0 low[%c0, %arg1, %arg4, %c1] high[%c0, %arg2, %arg5, %c0] {
  ^bb0(%arg10: index, %arg11: index, %arg12: index, %arg13: index):
    tensor.yield %arg6 : i32
  } : tensor<1x1x1x1xi32> to tensor<?x?x1x?xi32>
  %0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg7, %padded, %arg8, %arg3 : tensor<1x1x1x1xi32>, tensor<?x?x1x?xi32>, i32, i32) outs(%arg9 : tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
  return %0 : tensor<1x1x1x1xi32>
}
