// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reshape.merge
func.func @f(%arg0: tensor<i1> {foldcheck.input = dense<true> : tensor<i1>}) -> tensor<1x1x1x1xi1> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.reshape %arg0, %0 : (tensor<i1>, !tosa.shape<2>) -> tensor<1x1xi1>
  %3 = tosa.reshape %2, %1 : (tensor<1x1xi1>, !tosa.shape<4>) -> tensor<1x1x1x1xi1>
  return %3 : tensor<1x1x1x1xi1>
}
