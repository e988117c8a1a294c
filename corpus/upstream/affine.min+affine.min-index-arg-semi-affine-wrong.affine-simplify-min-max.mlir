// foldcheck-case: 1
// title: The bounds of a `min` are compared in arithmetic that overflows
// dialect: affine
// where: `SimplifyAffineMinOp`
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.min+affine.min-index-arg-semi-affine-wrong
// cause: pattern:SimplifyAffineMinOp
// condition: needs affine.min and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.min (index, index) -> index
// detail:   ops       affine.min, affine.min
// detail:   inputs    %arg0 = 0, %arg1 = 0
// detail:   operands  0, -4611686018427387904
// detail:   expected  -9223372036854775808 (0x8000000000000000)   MLIR affine.min: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// detail:   pattern   MergeAffineMinMaxOp<mlir::affine::AffineMinOp>, SimplifyAffineOp<mlir::affine::AffineMinOp>, CanonicalizeAffineMinMaxOpExprAndTermOrder<mlir::affine::AffineMinOp>, SimplifyAffineMinOp
#map = affine_map<(d0, d1)[s0] -> (d1 * s0 + s0)>
#map1 = affine_map<(d0, d1) -> (d1 * 2, -d0, d0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %c-4611686018427387904 = arith.constant -4611686018427387904 : index
    %c-1 = arith.constant -1 : index
    %0 = affine.min #map(%arg1, %c-1)[%arg0]
    %1 = affine.min #map1(%0, %c-4611686018427387904)
    return %1 : index
  }
}
