// foldcheck-case: 1
// title: A constant wraps when it is folded into a map
// dialect: affine
// where: `SimplifyAffineOp`
// arguable: The dialect says that its own computations must not overflow, and is silent on those that a rewrite adds.
// pipeline: canonicalize
// signature: affine.max-index-arg-adds-poison-wrong
// cause: pattern:SimplifyAffineOp
// condition: needs affine.apply or affine.max or affine.min and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.max (index, index) -> index
// detail:   inputs    %arg0 = 3
// detail:   operands  3, -9223372036854775807
// detail:   expected  -9223372036854775808 (0x8000000000000000)   MLIR affine.max: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   CanonicalizeSingleResultAffineMinMaxOp<mlir::affine::AffineMaxOp>, SimplifyAffineOp<mlir::affine::AffineApplyOp>
// output: #map = affine_map<()[s0] -> (s0 + 9223372036854775805)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 3 : index}) -> index {
// output:     %0 = affine.apply #map()[%arg0]
// output:     return %0 : index
// output:   }
// output: }
#map = affine_map<()[s0, s1] -> (s0 + s1 - 4)>
module {
  func.func @f(%arg0: index {foldcheck.input = 3 : index}) -> index {
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %0 = affine.max #map()[%arg0, %c-9223372036854775807]
    return %0 : index
  }
}
