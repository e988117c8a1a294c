// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.avg_pool2d-dynamic-crash
// cause: pattern:AvgPool2dConverter
// condition: breaks down on tosa.avg_pool2d and an unranked tensor
// verdict: crash
// scope: dialect
// headline: crash on tosa.avg_pool2d (f32) -> f32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}) -> tensor<*xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.avg_pool2d %arg0, %0, %0 {acc_type = f32, kernel = array<i64: 3, 1>, pad = array<i64: 0, 2, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
