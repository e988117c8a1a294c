// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reshape.constant
func.func @f() -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<-127> : tensor<3xi8>}> : () -> tensor<3xi8>
  %1 = tosa.const_shape  {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.reshape %0, %1 : (tensor<3xi8>, !tosa.shape<1>) -> tensor<3xi8>
  return %2 : tensor<3xi8>
}
