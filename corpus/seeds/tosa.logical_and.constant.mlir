// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.logical_and.constant
func.func @f() -> tensor<2xi1> {
  %cst = arith.constant dense<true> : tensor<2xi1>
  %cst_0 = arith.constant dense<true> : tensor<1xi1>
  %0 = tosa.logical_and %cst, %cst_0 : (tensor<2xi1>, tensor<1xi1>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}
