// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.greater_equal.constant
func.func @f() -> tensor<1x4xi1> {
  %cst = arith.constant dense<3.65960169> : tensor<1x4xf32>
  %cst_0 = arith.constant dense<3.57627869E-7> : tensor<1x4xf32>
  %0 = tosa.greater_equal %cst, %cst_0 : (tensor<1x4xf32>, tensor<1x4xf32>) -> tensor<1x4xi1>
  return %0 : tensor<1x4xi1>
}
