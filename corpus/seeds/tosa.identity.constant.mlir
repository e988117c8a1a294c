// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.identity.constant
func.func @f() -> tensor<f32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %1 = tosa.identity %0 : (tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}
