// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.logical_or.constant
func.func @f() -> tensor<2xi1> {
  %cst = arith.constant dense<[true, false]> : tensor<2xi1>
  %cst_0 = arith.constant dense<false> : tensor<2xi1>
  %0 = tosa.logical_or %cst, %cst_0 : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}
