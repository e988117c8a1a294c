// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reduce_product.noop
func.func @f() -> tensor<1x2xtf32> {
  %0 = ub.poison : tensor<1x2xtf32>
  %1 = tosa.reduce_product %0 {axis = 0 : i32} : (tensor<1x2xtf32>) -> tensor<1x2xtf32>
  return %1 : tensor<1x2xtf32>
}
