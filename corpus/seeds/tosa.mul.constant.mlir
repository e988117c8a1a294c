// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.mul.constant
func.func @mul_largest_shift() -> tensor<1xi32> {
  %cst = arith.constant dense<-2147483648> : tensor<1xi32>
  %cst_0 = arith.constant dense<63> : tensor<1xi8>
  %0 = tosa.mul %cst, %cst, %cst_0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}
