// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.pow.constant
func.func @f() -> tensor<1xf32> {
  %cst = arith.constant dense<5.23871822E-5> : tensor<1xf32>
  %cst_0 = arith.constant dense<10.5482073> : tensor<1xf32>
  %0 = tosa.pow %cst, %cst_0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
