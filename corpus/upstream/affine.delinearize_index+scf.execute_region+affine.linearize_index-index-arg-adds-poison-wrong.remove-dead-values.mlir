// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: affine.delinearize_index+scf.execute_region+affine.linearize_index-index-arg-adds-poison-wrong
// cause: pattern:CancelLinearizeOfDelinearizePortion
// condition: needs affine.delinearize_index, affine.linearize_index, scf.execute_region and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.execute_region () -> index, index
// detail:   ops       affine.delinearize_index, scf.execute_region, affine.linearize_index
// detail:   inputs    %arg0 = -1, %arg1 = 0, %arg2 = 0
// detail:   result    #0
// detail:   expected  11 (0x000000000000000B)   MLIR scf.execute_region: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   SingleBlockExecuteInliner, CancelLinearizeOfDelinearizePortion, DropLinearizeUnitComponentsIfDisjointOrZero, DropUnitExtentBasis
// output: func.func @f(%arg0: index {foldcheck.input = -1 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> (index, index) {
// output:   %0:2 = affine.delinearize_index %arg0 into (4, 12) : index, index
// output:   %1 = affine.linearize_index disjoint [%arg2, %arg1] by (0, 0) : index
// output:   return %0#1, %1 : index, index
// output: }
func.func @f(%arg0: index {foldcheck.input = -1 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> (index, index) {
  %0:2 = scf.execute_region -> (index, index) {
    %1:4 = affine.delinearize_index %arg0 into (1, 4, 12) : index, index, index, index
    %2 = affine.linearize_index disjoint [%arg2, %1#0, %1#1, %arg1] by (0, 1, 1, 0) : index
    scf.yield %1#3, %2 : index, index
  }
  return %0#0, %0#1 : index, index
}
