// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.cond_if.condition
func.func @f() -> tensor<2xi32> {
  %cst = arith.constant dense<1> : tensor<2xi32>
  %cst_0 = arith.constant dense<true> : tensor<i1>
  %0 = tosa.cond_if %cst_0 (%arg0 = %cst, %arg1 = %cst) : tensor<i1> (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32> {
  ^bb0(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>):
    tosa.yield %arg1 : tensor<2xi32>
  } else {
  ^bb0(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>):
    tosa.yield %arg0 : tensor<2xi32>
  }
  return %0 : tensor<2xi32>
}
