// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reduce_max.noop
func.func @f() -> tensor<1xi32> {
  %0 = ub.poison : tensor<1xi32>
  %1 = tosa.reduce_max %0 {axis = 0 : i32} : (tensor<1xi32>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}
