// foldcheck-case: 1
// pipeline: func.func(affine-loop-normalize)
// signature: affine.for-index-invalid-ir
// cause: pass:affine-loop-normalize
// condition: breaks down on affine.for
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (index, index) -> index
// detail:   cause     the output does not parse again: constant too large for index
// output: #map = affine_map<()[s0] -> ((s0 - -9223372036854775808) ceildiv 7)>
// output: #map1 = affine_map<(d0) -> (d0 * 7 + 1)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
// output:     %0 = affine.for %arg2 = 0 to #map()[%arg0] iter_args(%arg3 = %arg1) -> (index) {
// output:       %1 = affine.apply #map1(%arg2)
// output:       affine.yield %1 : index
// output:     }
// output:     return %0 : index
// output:   }
// output: }
#map = affine_map<()[s0] -> (s0 - 9223372036854775807)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg2 = 1 to #map()[%arg0] step 7 iter_args(%arg3 = %arg1) -> (index) {
      affine.yield %arg2 : index
    }
    return %0 : index
  }
}
