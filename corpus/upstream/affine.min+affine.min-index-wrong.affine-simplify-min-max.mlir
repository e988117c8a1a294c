// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.min+affine.min-index-wrong
// cause: pattern:SimplifyAffineMinOp
// condition: needs affine.min, affine.min, index operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.min (index) -> index
// detail:   ops       affine.min, affine.min
// detail:   operands  -9223372036854775808
// detail:   expected  -9223372036854775808 (0x8000000000000000)   MLIR affine.min: results are exact
// detail:   folded    -9223372036854775807 (0x8000000000000001)   1 of 1 elements differ
// detail:   pattern   MergeAffineMinMaxOp<mlir::affine::AffineMinOp>, SimplifyAffineOp<mlir::affine::AffineMinOp>, CanonicalizeAffineMinMaxOpExprAndTermOrder<mlir::affine::AffineMinOp>, SimplifyAffineMinOp, CanonicalizeSingleResultAffineMinMaxOp<mlir::affine::AffineMinOp>
// output: func.func @f() -> index {
// output:   %c-9223372036854775807 = arith.constant -9223372036854775807 : index
// output:   return %c-9223372036854775807 : index
// output: }
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (s0, s0 + 1)>
module {
  func.func @f() -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %0 = affine.min #map(%c-9223372036854775808)
    %1 = affine.min #map1()[%0]
    return %1 : index
  }
}
