// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.cos.constant
func.func @f() -> tensor<1xf32> {
  %0 = "tosa.const"() <{values = dense<0.49999997> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.cos %0 : (tensor<1xf32>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}
