// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.abs.constant
func.func @f() -> tensor<*xi16> {
  %cst = arith.constant dense<-32767> : tensor<3x3xi16>
  %0 = tosa.abs %cst : (tensor<3x3xi16>) -> tensor<*xi16>
  return %0 : tensor<*xi16>
}
