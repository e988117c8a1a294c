// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.dim.static
func.func @f() -> !tosa.shape<1> {
  %0 = ub.poison : tensor<2xi1>
  %1 = tosa.dim %0 {axis = 0 : i32} : (tensor<2xi1>) -> !tosa.shape<1>
  return %1 : !tosa.shape<1>
}
