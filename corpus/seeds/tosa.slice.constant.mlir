// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.slice.constant
func.func @f() -> tensor<1xi8> {
  %0 = "tosa.const"() <{values = dense<6> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.slice %0, %1, %2 : (tensor<2xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi8>
  return %3 : tensor<1xi8>
}
