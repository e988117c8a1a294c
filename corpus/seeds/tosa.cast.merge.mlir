// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.cast.merge
func.func @f(%arg0: tensor<*xi16> {foldcheck.input = dense<-2> : tensor<2xi16>}) -> tensor<2xi16> {
  %0 = tosa.cast %arg0 : (tensor<*xi16>) -> tensor<*xi32>
  %1 = tosa.cast %0 : (tensor<*xi32>) -> tensor<2xi16>
  return %1 : tensor<2xi16>
}
