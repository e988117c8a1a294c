// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.max+affine.max-index-wrong
// cause: pattern:SimplifyAffineMaxOp
// condition: needs affine.max, affine.max, index operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.max (index) -> index
// detail:   ops       affine.max, affine.max
// detail:   operands  1
// detail:   expected  1 (0x0000000000000001)   MLIR affine.max: results are exact
// detail:   folded    -2 (0xFFFFFFFFFFFFFFFE)   1 of 1 elements differ
// detail:   pattern   SimplifyAffineOp<mlir::affine::AffineMaxOp>, SimplifyAffineMaxOp, CanonicalizeSingleResultAffineMinMaxOp<mlir::affine::AffineMaxOp>
// output: func.func @f() -> index {
// output:   %c-2 = arith.constant -2 : index
// output:   return %c-2 : index
// output: }
#map = affine_map<(d0, d1) -> (1, -d0 + d1 * 2 - 3)>
#map1 = affine_map<(d0) -> (1, d0 - 3)>
module {
  func.func @f() -> index {
    %c9223372036854775803 = arith.constant 9223372036854775803 : index
    %c-1 = arith.constant -1 : index
    %0 = affine.max #map(%c9223372036854775803, %c-1)
    %1 = affine.max #map1(%0)
    return %1 : index
  }
}
