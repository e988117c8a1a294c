// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.max+affine.min-index-arg-wrong
// cause: pattern:SimplifyAffineMinOp
// condition: needs affine.max, affine.min and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.min (index, index, index) -> index
// detail:   ops       affine.max, affine.min
// detail:   inputs    %arg0 = 0, %arg1 = 0
// detail:   operands  2, 0, -9223372036854775808
// detail:   expected  -9223372036854775806 (0x8000000000000002)   MLIR affine.min: results are exact
// detail:   folded    1 (0x0000000000000001)   1 of 1 elements differ
// detail:   pattern   SimplifyAffineOp<mlir::affine::AffineMinOp>, CanonicalizeAffineMinMaxOpExprAndTermOrder<mlir::affine::AffineMinOp>, SimplifyAffineMinOp
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
// output:   %c1 = arith.constant 1 : index
// output:   return %c1 : index
// output: }
#map = affine_map<(d0, d1) -> (2)>
#map1 = affine_map<(d0, d1)[s0] -> (d0 + s0, 1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.max #map(%arg0, %arg0)
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %1 = affine.min #map1(%0, %arg1)[%c-9223372036854775808]
    return %1 : index
  }
}
