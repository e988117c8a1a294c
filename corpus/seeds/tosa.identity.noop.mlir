// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.identity.noop
func.func @f(%arg0: tensor<i7> {foldcheck.input = dense<8> : tensor<i7>}) -> tensor<i7> {
  %0 = tosa.identity %arg0 : (tensor<i7>) -> tensor<i7>
  return %0 : tensor<i7>
}
