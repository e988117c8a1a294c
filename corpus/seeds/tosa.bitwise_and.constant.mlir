// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.bitwise_and.constant
func.func @f() -> tensor<2x1xi32> {
  %0 = "tosa.const"() <{values = dense<24574> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
  %1 = tosa.bitwise_and %0, %0 : (tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<2x1xi32>
  return %1 : tensor<2x1xi32>
}
