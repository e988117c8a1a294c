// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.logical_right_shift.neutral
func.func @f(%arg0: tensor<1xi8> {foldcheck.input = dense<10> : tensor<1xi8>}) -> tensor<1xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.logical_right_shift %arg0, %0 : (tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  return %1 : tensor<1xi8>
}
