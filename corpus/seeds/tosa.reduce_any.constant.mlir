// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reduce_any.constant
func.func @f() -> tensor<*xi1> {
  %cst = arith.constant dense<true> : tensor<2xi1>
  %0 = tosa.reduce_any %cst {axis = 0 : i32} : (tensor<2xi1>) -> tensor<*xi1>
  return %0 : tensor<*xi1>
}
