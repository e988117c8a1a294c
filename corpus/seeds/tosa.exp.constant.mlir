// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.exp.constant
func.func @f() -> tensor<f16> {
  %0 = "tosa.const"() <{values = dense<0x7C00> : tensor<f16>}> : () -> tensor<f16>
  %1 = tosa.exp %0 : (tensor<f16>) -> tensor<f16>
  return %1 : tensor<f16>
}
