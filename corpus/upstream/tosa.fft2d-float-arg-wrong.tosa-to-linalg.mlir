// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.fft2d-float-arg-wrong
// cause: pattern:FFT2dConverter
// condition: needs tosa.fft2d and bf16 or f8E4M3FN or f8E5M2 or f16 or f32 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.fft2d (f32, f32) -> f32, f32
// detail:   inputs    %arg0 = [[[0.0, 0.0]]], %arg1 = [[[1.0, 1.0]]]
// detail:   operands  [0, 0, 1]: [[[0.0, 0.0]]], [[[1.0, 1.0]]]
// detail:   expected  0.0 (0x00000000)   TOSA 1.0 FFT2D (2.3.6): results are within the dot-product bound
// detail:   folded    -8.742278e-08 (0xB3BBBD2E)   1 of 2 elements differ
// detail:   pattern   FFT2dConverter
func.func @f(%arg0: tensor<1x1x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x2xf32>}, %arg1: tensor<1x1x2xf32> {foldcheck.input = dense<1.000000e+00> : tensor<1x1x2xf32>}) -> tensor<1x1x2xf32> {
  %output_real, %output_imag = tosa.fft2d %arg0, %arg1 {inverse = false, local_bound = true} : (tensor<1x1x2xf32>, tensor<1x1x2xf32>) -> (tensor<1x1x2xf32>, tensor<1x1x2xf32>)
  return %output_real : tensor<1x1x2xf32>
}
