// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.logical_and.neutral
func.func @f() -> tensor<1xi1> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<1xi1>}> : () -> tensor<1xi1>
  %1 = ub.poison : tensor<1xi1>
  %2 = tosa.logical_and %0, %1 : (tensor<1xi1>, tensor<1xi1>) -> tensor<1xi1>
  return %2 : tensor<1xi1>
}
