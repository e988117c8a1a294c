// foldcheck-case: 1
// pipeline: fold-exact
// covers: ttir.typecast.noop
func.func @f() -> tensor<2x4xf32> {
  %0 = ub.poison : tensor<2x4xf32>
  %1 = "ttir.typecast"(%0) : (tensor<2x4xf32>) -> tensor<2x4xf32>
  return %1 : tensor<2x4xf32>
}
