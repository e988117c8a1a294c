// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.intdiv.neutral
func.func @f(%arg0: tensor<2xi32> {foldcheck.input = dense<2> : tensor<2xi32>}) -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = tosa.intdiv %arg0, %0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}
