// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: affine.linearize_index+scf.index_switch+affine.delinearize_index-index-arg-wrong
// cause: pattern:CancelDelinearizeOfLinearizeDisjointExactTail
// condition: needs affine.delinearize_index, affine.linearize_index, scf.index_switch and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.index_switch (index) -> index
// detail:   ops       affine.linearize_index, scf.index_switch, affine.delinearize_index
// detail:   inputs    %arg0 = -1, %arg1 = 1, %arg2 = 0
// detail:   operands  0
// detail:   expected  -1 (0xFFFFFFFFFFFFFFFF)   MLIR scf.index_switch: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// detail:   pattern   FoldConstantCase, CancelDelinearizeOfLinearizeDisjointExactTail
// output: func.func @f(%arg0: index {foldcheck.input = -1 : index}, %arg1: index {foldcheck.input = 1 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
// output:   %c0 = arith.constant 0 : index
// output:   return %c0 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = -1 : index}, %arg1: index {foldcheck.input = 1 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
  %c0 = arith.constant 0 : index
  %0 = scf.index_switch %c0 -> index 
  default {
    %1 = affine.linearize_index disjoint [%arg0, %arg2] by (1, %arg1) : index
    %2:3 = affine.delinearize_index %1 into (1, %arg1) : index, index, index
    scf.yield %2#0 : index
  }
  return %0 : index
}
