// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.min+affine.min-index-arg-wrong
// cause: pattern:SimplifyAffineMinOp
// condition: needs affine.min, affine.min and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.min (index, index) -> index
// detail:   ops       affine.min, affine.min
// detail:   inputs    %arg0 = 0, %arg1 = 0
// detail:   operands  1, -4611686018427387904
// detail:   expected  -9223372036854775808 (0x8000000000000000)   MLIR affine.min: results are exact
// detail:   folded    1 (0x0000000000000001)   1 of 1 elements differ
// detail:   pattern   SimplifyAffineOp<mlir::affine::AffineMinOp>, SimplifyAffineMinOp, CanonicalizeSingleResultAffineMinMaxOp<mlir::affine::AffineMinOp>, SimplifyAffineApplyOp
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
// output:   %c1 = arith.constant 1 : index
// output:   return %c1 : index
// output: }
#map = affine_map<(d0)[s0] -> (1)>
#map1 = affine_map<()[s0, s1] -> (s1 * 2, s0 ceildiv 2)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %c-4611686018427387904 = arith.constant -4611686018427387904 : index
    %0 = affine.min #map(%arg0)[%arg1]
    %1 = affine.min #map1()[%0, %c-4611686018427387904]
    return %1 : index
  }
}
