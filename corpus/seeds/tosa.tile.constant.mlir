// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.tile.constant
func.func @f() -> tensor<1xi8> {
  %0 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.tile %0, %1 : (tensor<1xi8>, !tosa.shape<1>) -> tensor<1xi8>
  return %2 : tensor<1xi8>
}
