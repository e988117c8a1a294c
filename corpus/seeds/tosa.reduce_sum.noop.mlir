// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reduce_sum.noop
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1xi32> {
  %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<1xi32>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}
