// foldcheck-case: 1
// title: A semi-affine quotient is divided twice by one symbol
// dialect: affine
// where: `SimplifyAffineOp`
// pipeline: canonicalize
// signature: affine.apply-index-arg-semi-affine-wrong
// cause: pattern:SimplifyAffineOp
// condition: needs affine.apply or affine.max or affine.min, index operands and the semi-affine flag
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.apply (index, index) -> index
// detail:   inputs    %arg0 = 0, %arg1 = 1
// detail:   operands  0, 1
// detail:   expected  0 (0x0000000000000000)   MLIR affine.apply: results are exact
// detail:   folded    1 (0x0000000000000001)   1 of 1 elements differ
// detail:   pattern   SimplifyAffineOp<mlir::affine::AffineApplyOp>
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 1 : index}) -> index {
// output:   %c1 = arith.constant 1 : index
// output:   return %c1 : index
// output: }
#map = affine_map<()[s0, s1] -> (((s0 * s1) floordiv s1) floordiv s1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 1 : index}) -> index {
    %0 = affine.apply #map()[%arg0, %arg1]
    return %0 : index
  }
}
