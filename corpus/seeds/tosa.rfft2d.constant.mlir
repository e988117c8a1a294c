// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.rfft2d.constant
func.func @f() -> tensor<1x2x2xf32> {
  %cst = arith.constant dense<-0.000000e+00> : tensor<1x2x2xf32>
  %output_real, %output_imag = tosa.rfft2d %cst {local_bound = true} : (tensor<1x2x2xf32>) -> (tensor<1x2x2xf32>, tensor<1x2x2xf32>)
  return %output_real : tensor<1x2x2xf32>
}
