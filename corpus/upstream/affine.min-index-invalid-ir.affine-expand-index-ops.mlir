// foldcheck-case: 1
// pipeline: affine-expand-index-ops
// signature: affine.min-index-invalid-ir
// cause: fold:affine.min
// condition: breaks down on index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.min (index, index) -> index
// detail:   cause     the output does not parse again: constant too large for index
// output: #map = affine_map<(d0)[s0] -> (d0, -9223372036854775808)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
// output:     %c-9223372036854775808 = arith.constant -9223372036854775808 : index
// output:     %0 = affine.min #map(%arg0)[%c-9223372036854775808]
// output:     return %0 : index
// output:   }
// output: }
#map = affine_map<(d0)[s0] -> (d0, s0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %0 = affine.min #map(%arg0)[%c-9223372036854775808]
    return %0 : index
  }
}
