// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.clz.constant
func.func @f() -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.clz %0 : (tensor<1xi32>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}
