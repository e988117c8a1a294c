// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.logical_xor.neutral
func.func @f(%arg0: tensor<i1> {foldcheck.input = dense<true> : tensor<i1>}) -> tensor<i1> {
  %0 = "tosa.const"() <{values = dense<false> : tensor<i1>}> : () -> tensor<i1>
  %1 = tosa.logical_xor %0, %arg0 : (tensor<i1>, tensor<i1>) -> tensor<i1>
  return %1 : tensor<i1>
}
