// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.min-index-arg-semi-affine-adds-poison-wrong
// cause: pattern:SimplifyAffineMinOp
// condition: needs affine.min, index operands and the semi-affine flag
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.min (index, index) -> index
// detail:   inputs    %arg0 = -3
// detail:   operands  9223372036854775799, -3
// detail:   expected  -9223372036854775808 (0x8000000000000000)   MLIR affine.min: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   SimplifyAffineOp<mlir::affine::AffineMinOp>, SimplifyAffineMinOp, CanonicalizeSingleResultAffineMinMaxOp<mlir::affine::AffineMinOp>
// output: #map = affine_map<()[s0] -> (-s0 - (s0 floordiv 9223372036854775799) * 9223372036854775805)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = -3 : index}) -> index {
// output:     %0 = affine.apply #map()[%arg0]
// output:     return %0 : index
// output:   }
// output: }
#map = affine_map<()[s0, s1] -> ((s1 floordiv s0) * 12 - s1 mod s0, (s1 floordiv s0) * 12 - s1 mod s0 + 1)>
module {
  func.func @f(%arg0: index {foldcheck.input = -3 : index}) -> index {
    %c9223372036854775799 = arith.constant 9223372036854775799 : index
    %0 = affine.min #map()[%c9223372036854775799, %arg0]
    return %0 : index
  }
}
