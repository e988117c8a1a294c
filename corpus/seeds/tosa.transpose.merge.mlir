// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.transpose.merge tosa.transpose.noop
func.func @f(%arg0: tensor<4x1xi8> {foldcheck.input = dense<[[-127], [-30], [-10], [0]]> : tensor<4x1xi8>}) -> tensor<4x1xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<4x1xi8>) -> tensor<1x4xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<1x4xi8>) -> tensor<4x1xi8>
  return %1 : tensor<4x1xi8>
}
