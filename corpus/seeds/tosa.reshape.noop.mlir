// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reshape.noop
func.func @f(%arg0: tensor<i8> {foldcheck.input = dense<-1> : tensor<i8>}) -> tensor<i8> {
  %0 = tosa.const_shape  {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %1 = tosa.reshape %arg0, %0 : (tensor<i8>, !tosa.shape<0>) -> tensor<i8>
  return %1 : tensor<i8>
}
