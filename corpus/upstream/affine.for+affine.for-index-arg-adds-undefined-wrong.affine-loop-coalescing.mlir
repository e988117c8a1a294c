// foldcheck-case: 1
// title: Coalescing two `affine.for` computes a trip count that overflows
// dialect: affine
// where: The pass
// pipeline: func.func(affine-loop-coalescing)
// signature: affine.for+affine.for-index-arg-adds-undefined-wrong
// cause: pass:affine-loop-coalescing
// condition: needs affine.for and affine.for
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index) -> index
// detail:   ops       affine.for, affine.for
// detail:   inputs    %arg0 = 0, %arg1 = 0
// detail:   expected  1   MLIR affine.for: results are exact
// detail:   folded    undefined: a loop bound is poison, in affine.for
// output: #map = affine_map<() -> (2)>
// output: #map1 = affine_map<() -> (-9223372036854775807)>
// output: #map2 = affine_map<(d0)[s0] -> (d0 * s0)>
// output: #map3 = affine_map<(d0)[s0] -> (d0 mod s0)>
// output: #map4 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
// output:     %0 = affine.apply #map()
// output:     %1 = affine.apply #map1()
// output:     %2 = affine.apply #map2(%0)[%1]
// output:     %3 = affine.for %arg2 = 0 to %2 iter_args(%arg3 = %arg1) -> (index) {
// output:       %4 = affine.apply #map3(%arg2)[%1]
// output:       %5 = affine.apply #map4(%arg2)[%1]
// output:       affine.yield %arg2 : index
// output:     }
// output:     return %3 : index
// output:   }
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
  %0 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %arg1) -> (index) {
    %1 = affine.for %arg4 = 0 to -9223372036854775807 iter_args(%arg5 = %arg0) -> (index) {
      affine.yield %arg4 : index
    }
    affine.yield %arg2 : index
  }
  return %0 : index
}
