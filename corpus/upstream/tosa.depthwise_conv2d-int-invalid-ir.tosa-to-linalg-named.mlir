// foldcheck-case: 1
// title: The conversion of a depthwise convolution ignores a result that is wider than its accumulator
// dialect: tosa
// where: `DepthwiseConvConverter`
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.depthwise_conv2d-int-invalid-ir
// cause: pattern:DepthwiseConvConverter
// condition: breaks down on tosa.depthwise_conv2d and i1 or integer or ui16 or ui32 or ui64 operands
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.depthwise_conv2d (i32, i8, i64) -> i64
// detail:   cause     'tensor.collapse_shape' op expected collapsed type to be 'tensor<1x1x1x1xi48>', but got 'tensor<1x1x1x1xi64>'
// detail:   pattern   DepthwiseConvConverter
func.func @f(%arg0: tensor<1x1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}, %arg1: tensor<1x1x1x1xi8> {foldcheck.input = dense<0> : tensor<1x1x1x1xi8>}, %arg2: tensor<1xi64> {foldcheck.input = dense<0> : tensor<1xi64>}) -> tensor<1x1x1x1xi64> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi32>, tensor<1x1x1x1xi8>, tensor<1xi64>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x1x1xi64>
  return %2 : tensor<1x1x1x1xi64>
}
