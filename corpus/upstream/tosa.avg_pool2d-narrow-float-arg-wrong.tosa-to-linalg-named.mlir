// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.avg_pool2d-narrow-float-arg-wrong
// cause: pattern:AvgPool2dConverter
// condition: needs tosa.avg_pool2d and f8E5M2 or f16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.avg_pool2d (f16) -> f16
// detail:   inputs    %arg0 = [[[[56704.0], [56704.0]]]]
// detail:   operands  [0, 0, 0, 0]: [[[[56704.0], [56704.0]]]], input_zp [0.0], output_zp [0.0]
// detail:   expected  56704.0 (0x7AEC)   TOSA 1.0 AVG_POOL2D (2.3.2): results are within the dot-product bound
// detail:   folded    inf (0x7C00)   1 of 1 elements differ
// detail:   pattern   AvgPool2dConverter
func.func @f(%arg0: tensor<1x1x2x1xf16> {foldcheck.input = dense<5.670400e+04> : tensor<1x1x2x1xf16>}) -> tensor<1x1x1x1xf16> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = tosa.avg_pool2d %arg0, %0, %0 {acc_type = f16, kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x1x1xf16>
  return %1 : tensor<1x1x1x1xf16>
}
