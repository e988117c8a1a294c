// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: affine.linearize_index+scf.execute_region+affine.delinearize_index-index-arg-wrong
// cause: pattern:CancelDelinearizeOfLinearizeDisjointExactTail
// condition: needs affine.delinearize_index, affine.linearize_index, scf.execute_region and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.execute_region () -> index
// detail:   ops       affine.linearize_index, scf.execute_region, affine.delinearize_index
// detail:   inputs    %arg0 = -1
// detail:   expected  -1 (0xFFFFFFFFFFFFFFFF)   MLIR scf.execute_region: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// detail:   pattern   SingleBlockExecuteInliner, CancelDelinearizeOfLinearizeDisjointExactTail, DropUnitExtentBasis
// output: func.func @f(%arg0: index {foldcheck.input = -1 : index}) -> index {
// output:   %c0 = arith.constant 0 : index
// output:   return %c0 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = -1 : index}) -> index {
  %0 = scf.execute_region -> index {
    %1 = affine.linearize_index disjoint [%arg0] by (4) : index
    %2:3 = affine.delinearize_index %1 into (1, 4) : index, index, index
    scf.yield %2#0 : index
  }
  return %0 : index
}
