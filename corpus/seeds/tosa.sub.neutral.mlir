// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.sub.neutral
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<25> : tensor<1xi32>}) -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.sub %arg0, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}
