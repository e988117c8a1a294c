// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reduce_all.constant
func.func @f() -> tensor<2x?xi1> {
  %cst = arith.constant dense<false> : tensor<2x2xi1>
  %0 = tosa.reduce_all %cst {axis = 1 : i32} : (tensor<2x2xi1>) -> tensor<2x?xi1>
  return %0 : tensor<2x?xi1>
}
