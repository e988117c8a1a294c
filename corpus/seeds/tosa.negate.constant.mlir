// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.negate.constant
func.func @f() -> tensor<1xi32> {
  %cst = arith.constant dense<-1> : tensor<1xi32>
  %cst_0 = arith.constant dense<0> : tensor<1xi32>
  %cst_1 = arith.constant dense<0> : tensor<1xi32>
  %0 = tosa.negate %cst, %cst_0, %cst_1 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}
