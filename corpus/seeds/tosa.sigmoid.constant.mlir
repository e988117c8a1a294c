// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.sigmoid.constant
func.func @f() -> tensor<1xf32> {
  %0 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.sigmoid %0 : (tensor<1xf32>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}
