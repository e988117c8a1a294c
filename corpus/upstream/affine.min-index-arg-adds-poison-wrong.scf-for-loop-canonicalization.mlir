// foldcheck-case: 1
// pipeline: scf-for-loop-canonicalization
// signature: affine.min-index-arg-adds-poison-wrong
// cause: pattern:AffineOpSCFCanonicalizationPattern
// condition: needs affine.max or affine.min and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.min (index, index, index) -> index
// detail:   inputs    %arg0 = -25, %arg1 = 0
// detail:   operands  9223372036854775802, -25, 0
// detail:   expected  9223372036854775785 (0x7FFFFFFFFFFFFFE9)   MLIR affine.min: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   AffineOpSCFCanonicalizationPattern<mlir::affine::AffineMinOp>
// output: #map = affine_map<()[s0] -> (s0 - 9223372036854775806)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = -25 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
// output:     %0 = affine.apply #map()[%arg0]
// output:     return %0 : index
// output:   }
// output: }
#map = affine_map<()[s0, s1, s2] -> (s0 + s1 + 8)>
module {
  func.func @f(%arg0: index {foldcheck.input = -25 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %c9223372036854775802 = arith.constant 9223372036854775802 : index
    %0 = affine.min #map()[%c9223372036854775802, %arg0, %arg1]
    return %0 : index
  }
}
