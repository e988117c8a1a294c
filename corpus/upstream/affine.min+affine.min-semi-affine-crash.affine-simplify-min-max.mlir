// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.min+affine.min-semi-affine-crash
// cause: pattern:SimplifyAffineApplyOp
// condition: breaks down on affine.apply or affine.max or affine.min, affine.apply or affine.max or affine.min and the semi-affine flag
// verdict: crash
// scope: spec
// headline: crash on affine.min (index, index) -> index
// detail:   ops       affine.min, affine.min
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:SimplifyAffineApplyOp
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<()[s0, s1] -> (((s1 ceildiv s1) ceildiv s1) ceildiv s1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 1 : index}) -> index {
    %0 = affine.min #map(%arg0, %arg1)
    %1 = affine.min #map1()[%0, %arg2]
    return %1 : index
  }
}
