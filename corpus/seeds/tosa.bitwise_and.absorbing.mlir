// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.bitwise_and.absorbing
func.func @f(%arg0: tensor<3x1xi32> {foldcheck.input = dense<[[36], [0], [0]]> : tensor<3x1xi32>}) -> tensor<3x1xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<3x1xi32>}> : () -> tensor<3x1xi32>
  %1 = tosa.bitwise_and %0, %arg0 : (tensor<3x1xi32>, tensor<3x1xi32>) -> tensor<3x1xi32>
  return %1 : tensor<3x1xi32>
}
