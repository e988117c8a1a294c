// foldcheck-case: 1
// pipeline: canonicalize
// signature: affine.delinearize_index+scf.while+affine.linearize_index-index-arg-adds-poison-wrong
// cause: pattern:CancelLinearizeOfDelinearizePortion
// condition: needs affine.delinearize_index, affine.linearize_index, scf.while and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.while (index, i1, i1, i1) -> index, i1, index, index, i1, i1
// detail:   ops       affine.delinearize_index, scf.while, affine.linearize_index
// detail:   inputs    %arg0 = -1, %arg1 = true, %arg2 = true, %arg3 = true, %arg4 = 0, %arg5 = false
// detail:   result    #1
// detail:   operands  -1, true, true, true
// detail:   expected  5 (0x0000000000000005)   MLIR scf.while: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   RemoveDeadRegionBranchOpSuccessorInputs, DropUnitExtentBasis, CancelLinearizeOfDelinearizePortion
func.func @f(%arg0: index {foldcheck.input = -1 : index}, %arg1: i1 {foldcheck.input = true}, %arg2: i1 {foldcheck.input = true}, %arg3: i1 {foldcheck.input = true}, %arg4: index {foldcheck.input = 0 : index}, %arg5: i1 {foldcheck.input = false}) -> (index, index) {
  %0:6 = scf.while (%arg6 = %arg0, %arg7 = %arg1, %arg8 = %arg2, %arg9 = %arg3) : (index, i1, i1, i1) -> (index, i1, index, index, i1, i1) {
    %1:4 = affine.delinearize_index %arg0 into (16, 1, 6) : index, index, index, index
    %2 = affine.linearize_index disjoint [%1#0, %1#1, %arg4] by (1, 16, 0) : index
    scf.condition(%arg7) %1#2, %arg7, %2, %1#3, %arg8, %arg9 : index, i1, index, index, i1, i1
  } do {
  ^bb0(%arg6: index, %arg7: i1, %arg8: index, %arg9: index, %arg10: i1, %arg11: i1):
    scf.yield %arg9, %arg10, %arg11, %arg5 : index, i1, i1, i1
  }
  return %0#2, %0#3 : index, index
}
