// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.ceil.constant
func.func @f() -> tensor<1x3xf32> {
  %cst = arith.constant dense<0xFF800000> : tensor<1x3xf32>
  %0 = tosa.ceil %cst : (tensor<1x3xf32>) -> tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}
