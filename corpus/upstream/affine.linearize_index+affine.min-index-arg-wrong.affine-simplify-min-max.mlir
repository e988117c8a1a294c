// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.linearize_index+affine.min-index-arg-wrong
// cause: pattern:SimplifyAffineMinOp
// condition: needs affine.linearize_index, affine.min and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.min (index) -> index
// detail:   ops       affine.linearize_index, affine.min
// detail:   inputs    %arg0 = 0, %arg1 = 0, %arg2 = 2
// detail:   operands  2
// detail:   expected  1 (0x0000000000000001)   MLIR affine.min: results are exact
// detail:   folded    2 (0x0000000000000002)   1 of 1 elements differ
// detail:   pattern   SimplifyAffineMinOp, CanonicalizeSingleResultAffineMinMaxOp<mlir::affine::AffineMinOp>
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 2 : index}) -> index {
// output:   %0 = affine.linearize_index disjoint [%arg0, %arg1, %arg2] by (65537, 2, 3448411480897917673) : index
// output:   return %0 : index
// output: }
#map = affine_map<()[s0] -> (1, s0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 2 : index}) -> index {
    %0 = affine.linearize_index disjoint [%arg0, %arg1, %arg2] by (65537, 2, 3448411480897917673) : index
    %1 = affine.min #map()[%0]
    return %1 : index
  }
}
