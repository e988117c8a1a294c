// foldcheck-case: 1
// title: The conversion of a depthwise convolution with a dynamic size
// dialect: tosa
// where: `DepthwiseConvConverter`
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.depthwise_conv2d-dynamic-crash
// cause: pattern:DepthwiseConvConverter
// condition: breaks down on tosa.depthwise_conv2d and a dynamic size
// verdict: crash
// scope: dialect
// headline: crash on tosa.depthwise_conv2d (f32, f32, f32) -> f32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}, %arg1: tensor<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}, %arg2: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<*xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.depthwise_conv2d %arg1, %arg0, %arg2, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
