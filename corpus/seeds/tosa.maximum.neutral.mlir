// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.maximum.neutral
func.func @f(%arg0: tensor<3x3xui4> {foldcheck.input = dense<[[1, 7, 7], [1, 3, 2], [2, 5, 4]]> : tensor<3x3xui4>}) -> tensor<3xi16> {
  %0 = "tosa.const"() <{values = dense<-32768> : tensor<3xi16>}> : () -> tensor<3xi16>
  %1 = tosa.argmax %arg0 {axis = 1 : i32, nan_mode = IGNORE} : (tensor<3x3xui4>) -> tensor<3xi16>
  %2 = tosa.maximum %0, %1 {nan_mode = IGNORE} : (tensor<3xi16>, tensor<3xi16>) -> tensor<3xi16>
  return %2 : tensor<3xi16>
}
