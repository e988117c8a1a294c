// foldcheck-case: 1
// pipeline: lower-affine
// signature: affine.min-index-arg-wrong
// cause: pattern:AffineMinLowering
// condition: needs affine.min and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.min (index, index, index) -> index
// detail:   inputs    %arg0 = 0, %arg1 = -9223372036854775808, %arg2 = 0
// detail:   operands  0, -9223372036854775808, 0
// detail:   expected  -4611686018427387904 (0xC000000000000000)   MLIR affine.min: results are exact
// detail:   folded    4611686018427387904 (0x4000000000000000)   1 of 1 elements differ
// detail:   pattern   AffineMinLowering
#map = affine_map<(d0, d1)[s0] -> (d1 ceildiv 2)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = -9223372036854775808 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.min #map(%arg2, %arg1)[%arg0]
    return %0 : index
  }
}
