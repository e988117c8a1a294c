// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.floor.constant
func.func @f() -> tensor<f16> {
  %0 = "tosa.const"() <{values = dense<6.547200e+04> : tensor<f16>}> : () -> tensor<f16>
  %1 = tosa.floor %0 : (tensor<f16>) -> tensor<f16>
  return %1 : tensor<f16>
}
