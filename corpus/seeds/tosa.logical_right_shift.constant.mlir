// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.logical_right_shift.constant
func.func @f() -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<3xi8>}> : () -> tensor<3xi8>
  %1 = "tosa.const"() <{values = dense<1> : tensor<3xi8>}> : () -> tensor<3xi8>
  %2 = tosa.logical_right_shift %0, %1 : (tensor<3xi8>, tensor<3xi8>) -> tensor<3xi8>
  return %2 : tensor<3xi8>
}
