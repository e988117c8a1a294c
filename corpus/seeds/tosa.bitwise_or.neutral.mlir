// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.bitwise_or.neutral
func.func @f(%arg0: tensor<3xi8> {foldcheck.input = dense<[1, 75, 12]> : tensor<3xi8>}) -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<3xi8>}> : () -> tensor<3xi8>
  %1 = tosa.bitwise_or %arg0, %0 : (tensor<3xi8>, tensor<3xi8>) -> tensor<3xi8>
  return %1 : tensor<3xi8>
}
