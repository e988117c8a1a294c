// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.pad.noop
func.func @f() -> tensor<14xi8> {
  %0 = ub.poison : tensor<14xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.pad %0, %2, %1 : (tensor<14xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<14xi8>
  return %3 : tensor<14xi8>
}
