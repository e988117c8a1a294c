// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reduce_all.noop
func.func @f() -> tensor<3x1xi1> {
  %0 = ub.poison : tensor<3x1xi1>
  %1 = tosa.reduce_all %0 {axis = 1 : i32} : (tensor<3x1xi1>) -> tensor<3x1xi1>
  return %1 : tensor<3x1xi1>
}
