// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.maximum.constant
func.func @f() -> tensor<2xi32> {
  %cst = arith.constant dense<[0, 36]> : tensor<2xi32>
  %cst_0 = arith.constant dense<-1> : tensor<1xi32>
  %0 = tosa.maximum %cst, %cst_0 {nan_mode = IGNORE} : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}
