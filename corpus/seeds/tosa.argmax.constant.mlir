// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.argmax.constant
func.func @f() -> tensor<i32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2xi16>}> : () -> tensor<2xi16>
  %1 = tosa.argmax %0 {axis = 0 : i32} : (tensor<2xi16>) -> tensor<i32>
  return %1 : tensor<i32>
}
