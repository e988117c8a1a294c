// foldcheck-case: 1
// title: The conversions of the Fourier transforms leave noise where the sum is exactly zero
// dialect: tosa
// where: `RFFT2dConverter`
// arguable: The specification allows the error of a dot product, but none in this term.
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.rfft2d-float-arg-wrong
// cause: pattern:RFFT2dConverter
// condition: needs tosa.rfft2d and bf16 or f8E4M3FN or f8E5M2 or f16 or f32 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.rfft2d (f32) -> f32, f32
// detail:   inputs    %arg0 = [[[1.0, 1.0]]]
// detail:   operands  [0, 0, 1]: [[[1.0, 1.0]]]
// detail:   expected  0.0 (0x00000000)   TOSA 1.0 RFFT2D (2.3.9): results are within the dot-product bound
// detail:   folded    8.742278e-08 (0x33BBBD2E)   1 of 2 elements differ
// detail:   pattern   RFFT2dConverter
func.func @f(%arg0: tensor<1x1x2xf32> {foldcheck.input = dense<1.000000e+00> : tensor<1x1x2xf32>}) -> tensor<1x1x2xf32> {
  %output_real, %output_imag = tosa.rfft2d %arg0 : (tensor<1x1x2xf32>) -> (tensor<1x1x2xf32>, tensor<1x1x2xf32>)
  return %output_imag : tensor<1x1x2xf32>
}
