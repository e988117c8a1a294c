// foldcheck-case: 1
// pipeline: func.func(affine-simplify-structures)
// signature: affine.min-index-arg-semi-affine-wrong
// cause: pass:affine-simplify-structures
// condition: needs affine.apply or affine.max or affine.min and the semi-affine flag
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.min (index) -> index
// detail:   inputs    %arg0 = 2
// detail:   operands  2
// detail:   expected  1 (0x0000000000000001)   MLIR affine.min: results are exact
// detail:   folded    2 (0x0000000000000002)   1 of 1 elements differ
// output: #map = affine_map<()[s0] -> ((1 ceildiv (s0 * s0)) * s0)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 2 : index}) -> index {
// output:     %0 = affine.min #map()[%arg0]
// output:     return %0 : index
// output:   }
// output: }
#map = affine_map<()[s0] -> (((s0 ceildiv (s0 * s0)) * s0) ceildiv s0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 2 : index}) -> index {
    %0 = affine.min #map()[%arg0]
    return %0 : index
  }
}
