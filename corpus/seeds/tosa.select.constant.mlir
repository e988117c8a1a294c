// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.select.constant
func.func @f() -> tensor<2xbf16> {
  %cst = arith.constant dense<[-0.000000e+00, 1.000000e+00]> : tensor<2xbf16>
  %cst_0 = arith.constant dense<false> : tensor<2xi1>
  %0 = tosa.select %cst_0, %cst, %cst : (tensor<2xi1>, tensor<2xbf16>, tensor<2xbf16>) -> tensor<2xbf16>
  return %0 : tensor<2xbf16>
}
