// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reverse.twice
func.func @f(%arg0: tensor<4xi8> {foldcheck.input = dense<[-10, -4, 11, 3]> : tensor<4xi8>}) -> tensor<4xi8> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<4xi8>) -> tensor<4xi8>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<4xi8>) -> tensor<4xi8>
  return %1 : tensor<4xi8>
}
