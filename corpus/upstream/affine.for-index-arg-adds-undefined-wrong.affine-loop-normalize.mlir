// foldcheck-case: 1
// pipeline: func.func(affine-loop-normalize)
// signature: affine.for-index-arg-adds-undefined-wrong
// cause: pass:affine-loop-normalize
// condition: needs affine.for and a variable bound
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index, index) -> index
// detail:   inputs    %arg0 = 2, %arg1 = 0, %arg2 = 0
// detail:   expected  0   MLIR affine.for: results are exact
// detail:   folded    undefined: a loop bound is poison, in affine.for
#map = affine_map<()[s0, s1] -> (s0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 2 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg3 = #map()[%arg0, %arg1] to -9223372036854775807 iter_args(%arg4 = %arg2) -> (index) {
      affine.yield %arg3 : index
    }
    return %0 : index
  }
}
