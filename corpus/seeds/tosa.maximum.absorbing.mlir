// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.maximum.absorbing
func.func @f(%arg0: tensor<3x3xi7> {foldcheck.input = dense<[[-3, 1, 1], [-9, 4, 0], [53, 2, 9]]> : tensor<3x3xi7>}) -> (tensor<3xi64>, tensor<3xi64>) {
  %0 = "tosa.const"() <{values = dense<9223372036854775807> : tensor<3xi64>}> : () -> tensor<3xi64>
  %1 = tosa.argmax %arg0 {axis = 1 : i32, nan_mode = IGNORE} : (tensor<3x3xi7>) -> tensor<3xi64>
  %2 = tosa.maximum %0, %1 {nan_mode = IGNORE} : (tensor<3xi64>, tensor<3xi64>) -> tensor<3xi64>
  return %1, %2 : tensor<3xi64>, tensor<3xi64>
}
