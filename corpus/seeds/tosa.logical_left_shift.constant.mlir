// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.logical_left_shift.constant
func.func @f() -> tensor<3xi8> {
  %cst = arith.constant dense<0> : tensor<1xi8>
  %cst_0 = arith.constant dense<1> : tensor<3xi8>
  %0 = tosa.logical_left_shift %cst, %cst_0 : (tensor<1xi8>, tensor<3xi8>) -> tensor<3xi8>
  return %0 : tensor<3xi8>
}
