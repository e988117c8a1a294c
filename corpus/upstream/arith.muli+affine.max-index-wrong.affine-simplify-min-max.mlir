// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: arith.muli+affine.max-index-wrong
// cause: pattern:SimplifyAffineMaxOp
// condition: needs affine.max, arith.floordivsi or arith.muli, index operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.max (index) -> index
// detail:   ops       arith.muli, affine.max
// detail:   operands  -9223372036854775808
// detail:   expected  1 (0x0000000000000001)   MLIR affine.max: results are exact
// detail:   folded    -9223372036854775808 (0x8000000000000000)   1 of 1 elements differ
// detail:   pattern   SimplifyAffineMaxOp, CanonicalizeSingleResultAffineMinMaxOp<mlir::affine::AffineMaxOp>
// output: func.func @f() -> index {
// output:   %c-9223372036854775808 = arith.constant -9223372036854775808 : index
// output:   return %c-9223372036854775808 : index
// output: }
#map = affine_map<()[s0] -> (1, s0)>
module {
  func.func @f() -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c1 = arith.constant 1 : index
    %0 = arith.muli %c-9223372036854775808, %c1 : index
    %1 = affine.max #map()[%0]
    return %1 : index
  }
}
