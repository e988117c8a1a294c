// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.logical_xor.constant
func.func @f() -> tensor<i1> {
  %0 = "tosa.const"() <{values = dense<false> : tensor<i1>}> : () -> tensor<i1>
  %1 = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>
  %2 = tosa.logical_xor %0, %1 : (tensor<i1>, tensor<i1>) -> tensor<i1>
  return %2 : tensor<i1>
}
