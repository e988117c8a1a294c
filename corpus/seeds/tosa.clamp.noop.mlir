// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.clamp.noop
func.func @f(%arg0: tensor<3xi8> {foldcheck.input = dense<[1, 10, 10]> : tensor<3xi8>}) -> tensor<3xi8> {
  %0 = tosa.clamp %arg0 {max_val = 127 : i8, min_val = -128 : i8} : (tensor<3xi8>) -> tensor<3xi8>
  return %0 : tensor<3xi8>
}
