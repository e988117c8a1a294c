// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.minimum.absorbing
func.func @f() -> tensor<3x3xi32> {
  %0 = "tosa.const"() <{values = dense<-2147483648> : tensor<3x3xi32>}> : () -> tensor<3x3xi32>
  %1 = ub.poison : tensor<3x3xi32>
  %2 = tosa.minimum %0, %1 : (tensor<3x3xi32>, tensor<3x3xi32>) -> tensor<3x3xi32>
  return %2 : tensor<3x3xi32>
}
