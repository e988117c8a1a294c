// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.abs.twice
func.func @f() -> tensor<3xf32> {
  %0 = ub.poison : tensor<3xf32>
  %1 = tosa.abs %0 : (tensor<3xf32>) -> tensor<3xf32>
  %2 = tosa.abs %1 : (tensor<3xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}
