// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.concat.noop
func.func @f(%arg0: tensor<1x1x2xi32> {foldcheck.input = dense<[[[262144, 33]]]> : tensor<1x1x2xi32>}) -> tensor<1x1x2xi32> {
  %0 = tosa.concat %arg0 {axis = 2 : i32} : (tensor<1x1x2xi32>) -> tensor<1x1x2xi32>
  return %0 : tensor<1x1x2xi32>
}
