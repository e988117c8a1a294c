// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.minimum.constant
func.func @f() -> tensor<1x3xui4> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1x3xui4>}> : () -> tensor<1x3xui4>
  %1 = tosa.minimum %0, %0 {nan_mode = IGNORE} : (tensor<1x3xui4>, tensor<1x3xui4>) -> tensor<1x3xui4>
  return %1 : tensor<1x3xui4>
}
