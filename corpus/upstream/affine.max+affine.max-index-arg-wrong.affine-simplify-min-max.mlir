// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.max+affine.max-index-arg-wrong
// cause: pattern:SimplifyAffineMaxOp
// condition: needs affine.max, affine.max and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.max (index) -> index
// detail:   ops       affine.max, affine.max
// detail:   inputs    %arg0 = 0
// detail:   operands  0
// detail:   expected  1 (0x0000000000000001)   MLIR affine.max: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// detail:   pattern   SimplifyAffineOp<mlir::affine::AffineMaxOp>, SimplifyAffineMaxOp, CanonicalizeSingleResultAffineMinMaxOp<mlir::affine::AffineMaxOp>
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
// output:   %c0 = arith.constant 0 : index
// output:   return %c0 : index
// output: }
#map = affine_map<()[s0, s1] -> (0, s0 * 16)>
#map1 = affine_map<(d0) -> (1, d0 * 2)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
    %c-576460752303423488 = arith.constant -576460752303423488 : index
    %0 = affine.max #map()[%c-576460752303423488, %arg0]
    %1 = affine.max #map1(%0)
    return %1 : index
  }
}
