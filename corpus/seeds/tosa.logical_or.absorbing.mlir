// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.logical_or.absorbing
func.func @f(%arg0: tensor<2xi1> {foldcheck.input = dense<true> : tensor<2xi1>}) -> tensor<2xi1> {
  %cst = arith.constant dense<true> : tensor<2xi1>
  %0 = tosa.logical_or %arg0, %cst : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}
