// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.arithmetic_right_shift.constant
func.func @f() -> tensor<?xi32> {
  %cst = arith.constant dense<2> : tensor<3xi32>
  %cst_0 = arith.constant dense<0> : tensor<3xi32>
  %0 = tosa.arithmetic_right_shift %cst, %cst_0 {round = true} : (tensor<3xi32>, tensor<3xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}
