// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.depthwise_conv2d-dynamic-invalid-ir
// cause: pattern:DepthwiseConvConverter
// condition: breaks down on tosa.depthwise_conv2d and an unranked tensor
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.depthwise_conv2d (f16, f16, f16) -> f16
// detail:   cause     'tensor.pad' op operand #0 must be ranked tensor of any type values, but got 'tensor<*xf16>'
// detail:   pattern   DepthwiseConvConverter
func.func @f(%arg0: tensor<*xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf16>}, %arg1: tensor<1x1x1x1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf16>}, %arg2: tensor<1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1xf16>}) -> tensor<1x1x2x1xf16> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = tosa.depthwise_conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<*xf16>, tensor<1x1x1x1xf16>, tensor<1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x2x1xf16>
  return %1 : tensor<1x1x2x1xf16>
}
