// foldcheck-case: 1
// pipeline: affine-expand-index-ops-as-affine
// signature: affine.linearize_index-index-invalid-ir
// cause: pattern:LowerLinearizeIndexOps
// condition: breaks down on affine.linearize_index and index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.linearize_index (index, index) -> index
// detail:   cause     the output does not parse again: constant too large for index
// detail:   pattern   LowerLinearizeIndexOps
// output: #map = affine_map<()[s0] -> (s0 - -9223372036854775808)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
// output:     %0 = affine.apply #map()[%arg0]
// output:     return %0 : index
// output:   }
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
  %c-4611686018427387904 = arith.constant -4611686018427387904 : index
  %0 = affine.linearize_index [%c-4611686018427387904, %arg0] by (2) : index
  return %0 : index
}
