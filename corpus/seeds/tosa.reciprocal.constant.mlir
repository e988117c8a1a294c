// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reciprocal.constant
func.func @f() -> tensor<3x3xbf16> {
  %cst = arith.constant dense<9.183550e-41> : tensor<3x3xbf16>
  %0 = tosa.reciprocal %cst : (tensor<3x3xbf16>) -> tensor<3x3xbf16>
  return %0 : tensor<3x3xbf16>
}
