// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.linearize_index+affine.max-index-arg-wrong
// cause: pattern:SimplifyAffineMaxOp
// condition: needs affine.linearize_index, affine.max, index operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.max (index, index) -> index
// detail:   ops       affine.linearize_index, affine.max
// detail:   inputs    %arg0 = 0
// detail:   operands  -9223372036854775808, 0
// detail:   expected  1 (0x0000000000000001)   MLIR affine.max: results are exact
// detail:   folded    -9223372036854775808 (0x8000000000000000)   1 of 1 elements differ
// detail:   pattern   SimplifyAffineOp<mlir::affine::AffineMaxOp>, CanonicalizeAffineMinMaxOpExprAndTermOrder<mlir::affine::AffineMaxOp>, SimplifyAffineMaxOp, CanonicalizeSingleResultAffineMinMaxOp<mlir::affine::AffineMaxOp>
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
// output:   %c-9223372036854775808 = arith.constant -9223372036854775808 : index
// output:   return %c-9223372036854775808 : index
// output: }
#map = affine_map<(d0, d1) -> (d0, 1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = affine.linearize_index disjoint [%c-9223372036854775808, %c0] by (%c1) : index
    %1 = affine.max #map(%0, %arg0)
    return %1 : index
  }
}
