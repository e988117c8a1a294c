// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.intdiv.constant
func.func @f() -> tensor<2xi32> {
  %cst = arith.constant dense<2> : tensor<2xi32>
  %cst_0 = arith.constant dense<4088246> : tensor<2xi32>
  %0 = tosa.intdiv %cst, %cst_0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}
