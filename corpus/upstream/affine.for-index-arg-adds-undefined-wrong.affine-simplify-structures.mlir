// foldcheck-case: 1
// pipeline: func.func(affine-simplify-structures)
// signature: affine.for-index-arg-adds-undefined-wrong
// cause: pass:affine-simplify-structures
// condition: needs affine.for and a variable bound
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index) -> index
// detail:   inputs    %arg0 = 0, %arg1 = 0
// detail:   expected  0   MLIR affine.for: results are exact
// detail:   folded    undefined: a loop bound is poison, in affine.for
// output: #map = affine_map<()[s0] -> (s0 - ((s0 + 5) floordiv 2) * 2 - 9223372036854775807)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
// output:     %0 = affine.for %arg2 = 9223372036854775805 to #map()[%arg0] iter_args(%arg3 = %arg1) -> (index) {
// output:       affine.yield %arg2 : index
// output:     }
// output:     return %0 : index
// output:   }
// output: }
#map = affine_map<(d0) -> ((d0 + 5) mod 2 + 9223372036854775804)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg2 = 9223372036854775805 to #map(%arg0) iter_args(%arg3 = %arg1) -> (index) {
      affine.yield %arg2 : index
    }
    return %0 : index
  }
}
