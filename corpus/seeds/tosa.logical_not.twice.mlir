// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.logical_not.twice
func.func @f(%arg0: tensor<*xi1> {foldcheck.input = dense<true> : tensor<1xi1>}) -> tensor<*xi1> {
  %0 = tosa.logical_not %arg0 : (tensor<*xi1>) -> tensor<*xi1>
  %1 = tosa.logical_not %0 : (tensor<*xi1>) -> tensor<*xi1>
  return %1 : tensor<*xi1>
}
