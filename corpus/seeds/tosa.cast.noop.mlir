// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.cast.noop
func.func @f() -> tensor<3xi16> {
  %0 = ub.poison : tensor<3xi16>
  %1 = tosa.cast %0 : (tensor<3xi16>) -> tensor<3xi16>
  return %1 : tensor<3xi16>
}
