// foldcheck-case: 1
// title: The conversion of `avg_pool2d` overflows in the sum
// dialect: tosa
// where: `AvgPool2dConverter`
// arguable: The specification sums first too, and its bound is for a wider sum.
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.avg_pool2d-float-arg-wrong
// cause: pattern:AvgPool2dConverter
// condition: needs tosa.avg_pool2d and bf16 or f32 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.avg_pool2d (f32) -> f32
// detail:   inputs    %arg0 = [[[[0.0], [3.4028235e+38]], [[0.0], [3.4028235e+38]]]]
// detail:   operands  [0, 0, 0, 0]: [[[[0.0], [3.4028235e+38]], [[0.0], [3.4028235e+38]]]], input_zp [0.0], output_zp [0.0]
// detail:   expected  1.7014117e+38 (0x7EFFFFFF)   TOSA 1.0 AVG_POOL2D (2.3.2): results are within the dot-product bound
// detail:   folded    inf (0x7F800000)   1 of 1 elements differ
// detail:   pattern   AvgPool2dConverter
func.func @f(%arg0: tensor<1x2x2x1xf32> {foldcheck.input = dense<[[[[0.000000e+00], [3.40282347E+38]], [[0.000000e+00], [3.40282347E+38]]]]> : tensor<1x2x2x1xf32>}) -> tensor<1x1x1x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.avg_pool2d %arg0, %0, %0 {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
  return %1 : tensor<1x1x1x1xf32>
}
