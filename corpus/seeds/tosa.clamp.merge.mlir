// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.clamp.merge
func.func @f() -> tensor<1xi16> {
  %0 = ub.poison : tensor<1xi16>
  %1 = tosa.clamp %0 {max_val = -2 : i16, min_val = -32768 : i16} : (tensor<1xi16>) -> tensor<1xi16>
  %2 = tosa.clamp %1 {max_val = 18 : i16, min_val = -16382 : i16} : (tensor<1xi16>) -> tensor<1xi16>
  return %2 : tensor<1xi16>
}
