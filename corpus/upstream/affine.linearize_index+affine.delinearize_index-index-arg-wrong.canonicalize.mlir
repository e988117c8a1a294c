// foldcheck-case: 1
// title: `delinearize_index` cancels a `linearize_index disjoint` whose first index is negative
// dialect: affine
// where: `CancelDelinearizeOfLinearizeDisjointExactTail`
// pipeline: canonicalize
// signature: affine.linearize_index+affine.delinearize_index-index-arg-wrong
// cause: pattern:CancelDelinearizeOfLinearizeDisjointExactTail
// condition: needs affine.delinearize_index, affine.linearize_index and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.delinearize_index (index) -> index, index, index
// detail:   ops       affine.linearize_index, affine.delinearize_index
// detail:   inputs    %arg0 = -1, %arg1 = 0
// detail:   operands  -4
// detail:   expected  -1 (0xFFFFFFFFFFFFFFFF)   MLIR affine.delinearize_index: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// detail:   pattern   CancelDelinearizeOfLinearizeDisjointExactTail
// output: func.func @f(%arg0: index {foldcheck.input = -1 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
// output:   %c0 = arith.constant 0 : index
// output:   return %c0 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = -1 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
  %0 = affine.linearize_index disjoint [%arg0, %arg1] by (8, 4) : index
  %1:3 = affine.delinearize_index %0 into (8, 4) : index, index, index
  return %1#0 : index
}
