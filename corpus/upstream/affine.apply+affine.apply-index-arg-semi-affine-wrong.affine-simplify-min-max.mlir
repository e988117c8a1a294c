// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.apply+affine.apply-index-arg-semi-affine-wrong
// cause: pattern:SimplifyAffineApplyOp
// condition: needs affine.apply or affine.max or affine.min, affine.apply or affine.max or affine.min, index operands and the semi-affine flag
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.apply (index, index, index) -> index
// detail:   ops       affine.apply, affine.apply
// detail:   inputs    %arg0 = 2, %arg1 = 2
// detail:   operands  2, 1, 2
// detail:   expected  -1 (0xFFFFFFFFFFFFFFFF)   MLIR affine.apply: results are exact
// detail:   folded    -2 (0xFFFFFFFFFFFFFFFE)   1 of 1 elements differ
// detail:   pattern   SimplifyAffineApplyOp
// output: #map = affine_map<()[s0, s1] -> (-((1 ceildiv s1) * s0))>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 2 : index}, %arg1: index {foldcheck.input = 2 : index}) -> index {
// output:     %0 = affine.apply #map()[%arg0, %arg1]
// output:     return %0 : index
// output:   }
// output: }
#map = affine_map<()[s0, s1] -> (((s0 ceildiv s1) * s0) ceildiv s0)>
#map1 = affine_map<(d0)[s0, s1] -> (-s0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 2 : index}, %arg1: index {foldcheck.input = 2 : index}) -> index {
    %0 = affine.apply #map()[%arg0, %arg1]
    %1 = affine.apply #map1(%arg0)[%0, %arg0]
    return %1 : index
  }
}
