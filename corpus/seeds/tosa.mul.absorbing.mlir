// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.mul.absorbing
func.func @f(%arg0: tensor<3xi8> {foldcheck.input = dense<[1, -14, 28]> : tensor<3xi8>}) -> tensor<3xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<3xi8>}> : () -> tensor<3xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<3xi8>, tensor<3xi8>, tensor<1xi8>) -> tensor<3xi32>
  return %2 : tensor<3xi32>
}
