// foldcheck-case: 1
// title: Unrolling gives a trip to a loop whose bounds are reversed
// dialect: affine
// where: The pass
// pipeline: func.func(affine-loop-unroll{unroll-factor=2})
// signature: affine.apply+affine.for-index-arg-wrong
// cause: pass:affine-loop-unroll
// condition: needs affine.for and a variable bound
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index, index) -> index, index
// detail:   ops       affine.apply, affine.for
// detail:   inputs    %arg0 = -6, %arg1 = 0, %arg2 = 0
// detail:   operands  -6, 0, 0
// detail:   expected  0 (0x0000000000000000)   MLIR affine.for: results are exact
// detail:   folded    -7 (0xFFFFFFFFFFFFFFF9)   1 of 1 elements differ
// output: #map = affine_map<()[s0] -> ((((s0 - 1) ceildiv 2) floordiv 2) * 4 + 1)>
// output: #map1 = affine_map<(d0) -> (d0)>
// output: #map2 = affine_map<(d0) -> (d0 + 2)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = -6 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
// output:     %0:2 = affine.for %arg3 = 1 to #map()[%arg0] step 4 iter_args(%arg4 = %arg1, %arg5 = %arg2) -> (index, index) {
// output:       %2 = affine.apply #map1(%arg3)
// output:       %3 = affine.apply #map2(%arg3)
// output:       %4 = affine.apply #map1(%3)
// output:       affine.yield %4, %arg5 : index, index
// output:     }
// output:     %1:2 = affine.for %arg3 = #map()[%arg0] to %arg0 step 2 iter_args(%arg4 = %0#0, %arg5 = %0#1) -> (index, index) {
// output:       %2 = affine.apply #map1(%arg3)
// output:       affine.yield %2, %arg5 : index, index
// output:     }
// output:     return %1#0 : index
// output:   }
// output: }
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: index {foldcheck.input = -6 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
    %0:2 = affine.for %arg3 = 1 to %arg0 step 2 iter_args(%arg4 = %arg1, %arg5 = %arg2) -> (index, index) {
      %1 = affine.apply #map(%arg3)
      affine.yield %1, %arg5 : index, index
    }
    return %0#0 : index
  }
}
