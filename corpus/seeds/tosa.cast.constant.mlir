// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.cast.constant
func.func @f() -> tensor<1x1x1xi1> {
  %cst = arith.constant dense<4> : tensor<1x1x1xi32>
  %0 = tosa.cast %cst : (tensor<1x1x1xi32>) -> tensor<1x1x1xi1>
  return %0 : tensor<1x1x1xi1>
}
