// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.fft2d-dynamic-invalid-ir
// cause: pattern:FFT2dConverter
// condition: breaks down on tosa.fft2d and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.fft2d (f32, f32) -> f32, f32
// detail:   cause     'linalg.generic' op expected type of operand #3 ('tensor<1x1x1xf32>') to match type of corresponding result ('tensor<1x?x?xf32>')
func.func @f(%arg0: tensor<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}, %arg1: tensor<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}) -> tensor<1x1x1xf32> {
  %output_real, %output_imag = tosa.fft2d %arg0, %arg1 {inverse = false} : (tensor<1x1x1xf32>, tensor<1x1x1xf32>) -> (tensor<1x1x1xf32>, tensor<1x?x?xf32>)
  return %output_real : tensor<1x1x1xf32>
}
