// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.tile.noop
func.func @f() -> tensor<1x128xi16> {
  %0 = ub.poison : tensor<1x128xi16>
  %1 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.tile %0, %1 : (tensor<1x128xi16>, !tosa.shape<2>) -> tensor<1x128xi16>
  return %2 : tensor<1x128xi16>
}
