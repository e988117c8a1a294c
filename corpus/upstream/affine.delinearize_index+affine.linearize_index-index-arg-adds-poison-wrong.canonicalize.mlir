// foldcheck-case: 1
// title: Cancelling a `linearize_index` gives its `delinearize_index` an outer bound that a negative index breaks
// dialect: affine
// where: `CancelLinearizeOfDelinearizePortion`
// arguable: The documentation lets the first index of a disjoint `linearize_index` be negative, and is vague on what an outer bound promises.
// pipeline: canonicalize
// signature: affine.delinearize_index+affine.linearize_index-index-arg-adds-poison-wrong
// cause: pattern:CancelLinearizeOfDelinearizePortion
// condition: needs affine.delinearize_index, affine.linearize_index and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.linearize_index (index, index) -> index
// detail:   ops       affine.delinearize_index, affine.linearize_index
// detail:   inputs    %arg0 = -1
// detail:   operands  -1, 205
// detail:   expected  -1 (0xFFFFFFFFFFFFFFFF)   MLIR affine.linearize_index: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   CancelLinearizeOfDelinearizePortion
// output: func.func @f(%arg0: index {foldcheck.input = -1 : index}) -> index {
// output:   %0:2 = affine.delinearize_index %arg0 into (206, 5) : index, index
// output:   return %0#0 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = -1 : index}) -> index {
  %0:3 = affine.delinearize_index %arg0 into (206, 5) : index, index, index
  %1 = affine.linearize_index disjoint [%0#0, %0#1] by (1, 206) : index
  return %1 : index
}
