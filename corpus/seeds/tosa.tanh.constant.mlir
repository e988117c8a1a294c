// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.tanh.constant
func.func @f() -> tensor<f32> {
  %0 = "tosa.const"() <{values = dense<0.169936523> : tensor<f32>}> : () -> tensor<f32>
  %1 = tosa.tanh %0 : (tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}
