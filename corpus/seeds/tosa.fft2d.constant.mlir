// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.fft2d.constant
func.func @f() -> (tensor<1x2x1xf32>, tensor<1x2x1xf32>) {
  %cst = arith.constant dense<-1.50319278> : tensor<1x2x1xf32>
  %cst_0 = arith.constant dense<-1.50319278> : tensor<1x2x1xf32>
  %output_real, %output_imag = tosa.fft2d %cst, %cst_0 {inverse = true} : (tensor<1x2x1xf32>, tensor<1x2x1xf32>) -> (tensor<1x2x1xf32>, tensor<1x2x1xf32>)
  return %output_real, %output_imag : tensor<1x2x1xf32>, tensor<1x2x1xf32>
}
