// foldcheck-case: 1
// title: Unrolling gives a trip to a loop whose bounds are reversed
// dialect: affine
// where: The pass
// pipeline: func.func(affine-loop-unroll{unroll-factor=2})
// signature: affine.for-index-arg-wrong
// cause: pass:affine-loop-unroll
// condition: needs affine.for and a variable bound
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index) -> index
// detail:   inputs    %arg0 = -6, %arg1 = 0
// detail:   operands  -6, 0
// detail:   expected  0 (0x0000000000000000)   MLIR affine.for: results are exact
// detail:   folded    1 (0x0000000000000001)   1 of 1 elements differ
// output: #map = affine_map<()[s0] -> ((((s0 - 1) ceildiv 2) floordiv 2) * 4 + 1)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = -6 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
// output:     %0 = affine.for %arg2 = 1 to #map()[%arg0] step 4 iter_args(%arg3 = %arg1) -> (index) {
// output:       %c1 = arith.constant 1 : index
// output:       %c1_0 = arith.constant 1 : index
// output:       affine.yield %c1_0 : index
// output:     }
// output:     %1 = affine.for %arg2 = #map()[%arg0] to %arg0 step 2 iter_args(%arg3 = %0) -> (index) {
// output:       %c1 = arith.constant 1 : index
// output:       affine.yield %c1 : index
// output:     }
// output:     return %1 : index
// output:   }
// output: }
func.func @f(%arg0: index {foldcheck.input = -6 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
  %0 = affine.for %arg2 = 1 to %arg0 step 2 iter_args(%arg3 = %arg1) -> (index) {
    %c1 = arith.constant 1 : index
    affine.yield %c1 : index
  }
  return %0 : index
}
