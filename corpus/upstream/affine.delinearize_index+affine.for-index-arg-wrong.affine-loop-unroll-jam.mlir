// foldcheck-case: 1
// pipeline: func.func(affine-loop-unroll-jam)
// signature: affine.delinearize_index+affine.for-index-arg-wrong
// cause: pass:affine-loop-unroll-jam
// condition: needs affine.delinearize_index and affine.for
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index, index, index) -> index, index
// detail:   ops       affine.delinearize_index, affine.for
// detail:   inputs    %arg0 = 0, %arg1 = 0, %arg2 = 1
// detail:   operands  0, 0, 0, 1
// detail:   expected  0 (0x0000000000000000)   MLIR affine.for: results are exact
// detail:   folded    1 (0x0000000000000001)   1 of 1 elements differ
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 1 : index}) -> index {
// output:   %0:2 = affine.delinearize_index %arg2 into (1) : index, index
// output:   %1:2 = affine.delinearize_index %arg2 into (1) : index, index
// output:   %2:2 = affine.delinearize_index %arg2 into (1) : index, index
// output:   %3:2 = affine.delinearize_index %arg2 into (1) : index, index
// output:   return %0#0 : index
// output: }
#map = affine_map<()[s0] -> (1)>
#map1 = affine_map<()[s0] -> (17)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 1 : index}) -> index {
    %0:2 = affine.for %arg3 = #map()[%arg1] to #map1()[%arg1] step 4 iter_args(%arg4 = %arg0, %arg5 = %arg2) -> (index, index) {
      %1:2 = affine.delinearize_index %arg5 into (1) : index, index
      affine.yield %1#0, %1#1 : index, index
    }
    return %0#0 : index
  }
}
