// foldcheck-case: 1
// pipeline: canonicalize
// signature: affine.delinearize_index+affine.for+affine.linearize_index-index-arg-adds-poison-wrong
// cause: pattern:CancelLinearizeOfDelinearizePortion
// condition: needs affine.delinearize_index, affine.for, affine.linearize_index and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index, index, index) -> index, index
// detail:   ops       affine.delinearize_index, affine.for, affine.linearize_index
// detail:   inputs    %arg0 = 2, %arg1 = 0, %arg2 = 1, %arg3 = 0, %arg4 = 0
// detail:   operands  0, 0, 2, 0
// detail:   expected  0 (0x0000000000000000)   MLIR affine.for: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   DropUnitExtentBasis, CancelLinearizeOfDelinearizePortion, DropLinearizeLeadingZero
// output: func.func @f(%arg0: index {foldcheck.input = 2 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 1 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}) -> index {
// output:   %0:2 = affine.for %arg5 = %arg1 to 1 step 3 iter_args(%arg6 = %arg0, %arg7 = %arg4) -> (index, index) {
// output:     %1:2 = affine.delinearize_index %arg0 into (%arg2, 2) : index, index
// output:     %2 = affine.linearize_index disjoint [%arg3, %1#0] by (0, %arg2) : index
// output:     affine.yield %1#1, %2 : index, index
// output:   }
// output:   return %0#0 : index
// output: }
#map = affine_map<()[s0] -> (1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 2 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 1 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}) -> index {
    %0:2 = affine.for %arg5 = %arg1 to #map()[%arg1] step 3 iter_args(%arg6 = %arg0, %arg7 = %arg4) -> (index, index) {
      %1:4 = affine.delinearize_index %arg0 into (%arg2, 2, 1) : index, index, index, index
      %2 = affine.linearize_index disjoint [%1#3, %arg3, %1#0, %1#1] by (0, 0, 1, %arg2) : index
      affine.yield %1#2, %2 : index, index
    }
    return %0#0 : index
  }
}
