// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.avg_pool2d-dynamic-invalid-ir
// cause: pattern:AvgPool2dConverter
// condition: breaks down on tosa.avg_pool2d and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.avg_pool2d (f32) -> f32
// detail:   cause     'tensor.empty' op incorrect number of dynamic sizes, has 1, expected 0
// detail:   pattern   AvgPool2dConverter
func.func @f(%arg0: tensor<?x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}) -> tensor<1x1x1x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.avg_pool2d %arg0, %0, %0 {acc_type = f32, kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<?x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
  return %1 : tensor<1x1x1x1xf32>
}
