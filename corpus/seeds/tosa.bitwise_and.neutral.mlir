// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.bitwise_and.neutral
func.func @f(%arg0: tensor<3xi32> {foldcheck.input = dense<[17, 11, -2]> : tensor<3xi32>}) -> tensor<3xi32> {
  %0 = "tosa.const"() <{values = dense<-1> : tensor<3xi32>}> : () -> tensor<3xi32>
  %1 = tosa.bitwise_and %arg0, %0 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %1 : tensor<3xi32>
}
