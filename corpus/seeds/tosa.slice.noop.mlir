// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.slice.noop
func.func @f(%arg0: tensor<1xi7> {foldcheck.input = dense<-8> : tensor<1xi7>}) -> tensor<1xi7> {
  %0 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1xi7>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi7>
  return %2 : tensor<1xi7>
}
