// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.sin.constant
func.func @f() -> tensor<1x2x1xbf16> {
  %cst = arith.constant dense<-4.965130e+34> : tensor<1x2x1xbf16>
  %0 = tosa.sin %cst : (tensor<1x2x1xbf16>) -> tensor<1x2x1xbf16>
  return %0 : tensor<1x2x1xbf16>
}
