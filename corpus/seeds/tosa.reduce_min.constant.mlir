// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reduce_min.constant
func.func @f() -> tensor<1xi32> {
  %cst = arith.constant dense<-2147483647> : tensor<3xi32>
  %0 = tosa.reduce_min %cst {axis = 0 : i32} : (tensor<3xi32>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}
