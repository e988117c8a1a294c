// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reduce_sum.constant
func.func @f() -> tensor<1x1xi32> {
  %cst = arith.constant dense<3> : tensor<1x1xi32>
  %0 = tosa.reduce_sum %cst {axis = 0 : i32} : (tensor<1x1xi32>) -> tensor<1x1xi32>
  return %0 : tensor<1x1xi32>
}
