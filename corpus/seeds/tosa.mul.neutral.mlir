// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.mul.neutral
func.func @f(%arg0: tensor<1x2xui8> {foldcheck.input = dense<[[128, 231]]> : tensor<1x2xui8>}) -> tensor<1x2xui8> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1x2xui8>}> : () -> tensor<1x2xui8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x2xui8>, tensor<1x2xui8>, tensor<1xi8>) -> tensor<1x2xui8>
  return %2 : tensor<1x2xui8>
}
