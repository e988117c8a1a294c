// foldcheck-case: 1
// pipeline: func.func(affine-simplify-structures)
// signature: affine.max-index-invalid-ir
// cause: pass:affine-simplify-structures
// condition: breaks down on affine.max or affine.min
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.max (index) -> index
// detail:   cause     the output does not parse again: constant too large for index
#map = affine_map<()[s0] -> (9223372036854775807 + 1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.max #map()[%arg0]
    return %0 : index
  }
}
