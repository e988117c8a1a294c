// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.select.equal_arms
func.func @f(%arg0: tensor<1xi1> {foldcheck.input = dense<false> : tensor<1xi1>}, %arg1: tensor<1xi1> {foldcheck.input = dense<true> : tensor<1xi1>}) -> tensor<1xi1> {
  %0 = tosa.logical_or %arg0, %arg1 : (tensor<1xi1>, tensor<1xi1>) -> tensor<1xi1>
  %1 = tosa.select %0, %arg1, %arg1 : (tensor<1xi1>, tensor<1xi1>, tensor<1xi1>) -> tensor<1xi1>
  return %1 : tensor<1xi1>
}
