// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.bitwise_or.absorbing tosa.bitwise_or.constant
func.func @f(%arg0: tensor<1x2x4xi8> {foldcheck.input = dense<[[[127, 8, 11, -127], [17, -18, 7, 1]]]> : tensor<1x2x4xi8>}) -> tensor<1x2x4xi8> {
  %0 = "tosa.const"() <{values = dense<-1> : tensor<1x2x4xi8>}> : () -> tensor<1x2x4xi8>
  %1 = tosa.bitwise_or %arg0, %0 : (tensor<1x2x4xi8>, tensor<1x2x4xi8>) -> tensor<1x2x4xi8>
  %2 = tosa.bitwise_or %1, %0 : (tensor<1x2x4xi8>, tensor<1x2x4xi8>) -> tensor<1x2x4xi8>
  return %2 : tensor<1x2x4xi8>
}
