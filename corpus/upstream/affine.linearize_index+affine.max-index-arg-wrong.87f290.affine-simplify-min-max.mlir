// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.linearize_index+affine.max-index-arg-wrong
// cause: pattern:SimplifyAffineMaxOp
// condition: needs affine.linearize_index, affine.max and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.max (index) -> index
// detail:   ops       affine.linearize_index, affine.max
// detail:   inputs    %arg0 = 0, %arg1 = 0
// detail:   operands  0
// detail:   expected  0 (0x0000000000000000)   MLIR affine.max: results are exact
// detail:   folded    -1 (0xFFFFFFFFFFFFFFFF)   1 of 1 elements differ
// detail:   pattern   SimplifyAffineOp<mlir::affine::AffineMaxOp>, SimplifyAffineMaxOp
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
// output:   %c-1 = arith.constant -1 : index
// output:   return %c-1 : index
// output: }
#map = affine_map<(d0) -> (-1, d0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.linearize_index disjoint [%arg1, %arg0] by (4114920682708830422, 16) : index
    %1 = affine.max #map(%0)
    return %1 : index
  }
}
