// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.logical_and.absorbing
func.func @f() -> tensor<2xi1> {
  %0 = "tosa.const"() <{values = dense<false> : tensor<2xi1>}> : () -> tensor<2xi1>
  %1 = ub.poison : tensor<2xi1>
  %2 = tosa.logical_and %0, %1 : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return %2 : tensor<2xi1>
}
