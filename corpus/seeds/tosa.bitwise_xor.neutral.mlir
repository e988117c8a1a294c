// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.bitwise_xor.neutral
func.func @f(%arg0: tensor<2xi8> {foldcheck.input = dense<[0, 5]> : tensor<2xi8>}) -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = tosa.bitwise_xor %arg0, %0 : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}
