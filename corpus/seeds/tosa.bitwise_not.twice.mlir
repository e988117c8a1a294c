// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.bitwise_not.twice
func.func @f(%arg0: tensor<1xi8> {foldcheck.input = dense<0> : tensor<1xi8>}) -> tensor<1xi8> {
  %0 = tosa.bitwise_not %arg0 : (tensor<1xi8>) -> tensor<1xi8>
  %1 = tosa.bitwise_not %0 : (tensor<1xi8>) -> tensor<1xi8>
  return %1 : tensor<1xi8>
}
