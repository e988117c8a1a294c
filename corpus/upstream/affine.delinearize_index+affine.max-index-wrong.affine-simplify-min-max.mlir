// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.delinearize_index+affine.max-index-wrong
// cause: pattern:SimplifyAffineMaxOp
// condition: needs affine.delinearize_index, affine.max, index operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.max (index) -> index
// detail:   ops       affine.delinearize_index, affine.max
// detail:   operands  -9223372036854775808
// detail:   expected  1 (0x0000000000000001)   MLIR affine.max: results are exact
// detail:   folded    -9223372036854775808 (0x8000000000000000)   1 of 1 elements differ
// detail:   pattern   SimplifyAffineOp<mlir::affine::AffineMaxOp>, SimplifyAffineMaxOp, CanonicalizeSingleResultAffineMinMaxOp<mlir::affine::AffineMaxOp>
// output: func.func @f() -> index {
// output:   %c-9223372036854775808 = arith.constant -9223372036854775808 : index
// output:   return %c-9223372036854775808 : index
// output: }
#map = affine_map<(d0) -> (1, d0)>
module {
  func.func @f() -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %0:2 = affine.delinearize_index %c-9223372036854775808 into (1) : index, index
    %1 = affine.max #map(%0#0)
    return %1 : index
  }
}
