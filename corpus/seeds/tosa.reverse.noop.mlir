// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reverse.noop
func.func @f(%arg0: tensor<1x2xi8> {foldcheck.input = dense<[[11, -48]]> : tensor<1x2xi8>}) -> tensor<1x2xi8> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<1x2xi8>) -> tensor<1x2xi8>
  return %0 : tensor<1x2xi8>
}
