// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.sub.constant
func.func @f() -> tensor<1xf32> {
  %cst = arith.constant dense<-231.499985> : tensor<1xf32>
  %cst_0 = arith.constant dense<-231.499985> : tensor<1xf32>
  %0 = tosa.sub %cst, %cst_0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
