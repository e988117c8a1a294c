// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.log.constant
func.func @f() -> tensor<1xf16> {
  %0 = "tosa.const"() <{values = dense<0x7C00> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = tosa.log %0 : (tensor<1xf16>) -> tensor<1xf16>
  return %1 : tensor<1xf16>
}
