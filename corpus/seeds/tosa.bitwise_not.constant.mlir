// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.bitwise_not.constant
func.func @f() -> tensor<3x2xi8> {
  %cst = arith.constant dense<1> : tensor<3x2xi8>
  %0 = tosa.bitwise_not %cst : (tensor<3x2xi8>) -> tensor<3x2xi8>
  return %0 : tensor<3x2xi8>
}
