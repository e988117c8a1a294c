// foldcheck-case: 1
// pipeline: canonicalize
// signature: affine.min+affine.min-index-arg-adds-poison-wrong
// cause: pattern:SimplifyAffineOp
// condition: needs affine.apply or affine.max or affine.min, affine.apply or affine.max or affine.min and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.min (index) -> index
// detail:   ops       affine.min, affine.min
// detail:   inputs    %arg0 = 10
// detail:   operands  -2305843009213693950
// detail:   expected  -9223372036854775800 (0x8000000000000008)   MLIR affine.min: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   CanonicalizeSingleResultAffineMinMaxOp<mlir::affine::AffineMinOp>, SimplifyAffineOp<mlir::affine::AffineApplyOp>
#map = affine_map<(d0)[s0] -> (d0 + s0 * 4)>
#map1 = affine_map<()[s0] -> (s0 * 4)>
module {
  func.func @f(%arg0: index {foldcheck.input = 10 : index}) -> index {
    %c-576460752303423490 = arith.constant -576460752303423490 : index
    %0 = affine.min #map(%arg0)[%c-576460752303423490]
    %1 = affine.min #map1()[%0]
    return %1 : index
  }
}
