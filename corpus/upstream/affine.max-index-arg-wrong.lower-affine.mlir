// foldcheck-case: 1
// pipeline: lower-affine
// signature: affine.max-index-arg-wrong
// cause: pattern:AffineMaxLowering
// condition: needs affine.max and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.max (index, index) -> index
// detail:   inputs    %arg0 = -9223372036854775808, %arg1 = 0
// detail:   operands  0, -9223372036854775808
// detail:   expected  -4611686018427387904 (0xC000000000000000)   MLIR affine.max: results are exact
// detail:   folded    4611686018427387904 (0x4000000000000000)   1 of 1 elements differ
// detail:   pattern   AffineMaxLowering
#map = affine_map<()[s0, s1] -> (s1 ceildiv 2)>
module {
  func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.max #map()[%arg1, %arg0]
    return %0 : index
  }
}
