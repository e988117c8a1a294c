// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.select.condition
func.func @f(%arg0: tensor<1x3xui4> {foldcheck.input = dense<[[6, 7, 2]]> : tensor<1x3xui4>}, %arg1: tensor<1x3xui4> {foldcheck.input = dense<[[0, 7, 9]]> : tensor<1x3xui4>}) -> tensor<1x3xui4> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<1x3xi1>}> : () -> tensor<1x3xi1>
  %1 = tosa.select %0, %arg0, %arg1 : (tensor<1x3xi1>, tensor<1x3xui4>, tensor<1x3xui4>) -> tensor<1x3xui4>
  return %1 : tensor<1x3xui4>
}
