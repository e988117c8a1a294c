// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reduce_min.noop
func.func @f() -> tensor<1x1xi8> {
  %0 = ub.poison : tensor<1x1xi8>
  %1 = tosa.reduce_min %0 {axis = 0 : i32} : (tensor<1x1xi8>) -> tensor<1x1xi8>
  return %1 : tensor<1x1xi8>
}
