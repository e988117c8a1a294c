// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.erf.constant
func.func @f() -> tensor<1xf32> {
  %cst = arith.constant dense<-1923.98279> : tensor<1xf32>
  %0 = tosa.erf %cst : (tensor<1xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
