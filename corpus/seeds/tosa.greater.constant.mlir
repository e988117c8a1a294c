// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.greater.constant
func.func @f() -> tensor<1xi1> {
  %0 = "tosa.const"() <{values = dense<-2.307810e+01> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = tosa.greater %0, %0 : (tensor<1xf16>, tensor<1xf16>) -> tensor<1xi1>
  return %1 : tensor<1xi1>
}
