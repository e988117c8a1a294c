// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.slice.merge
func.func @f(%arg0: tensor<?x?xi8> {foldcheck.input = dense<[[1], [114], [2]]> : tensor<3x1xi8>}) -> tensor<1x1xi8> {
  %0 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape  {values = dense<[3, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.slice %arg0, %0, %1 : (tensor<?x?xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x?xi8>
  %5 = tosa.slice %4, %2, %3 : (tensor<?x?xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1xi8>
  return %5 : tensor<1x1xi8>
}
