// foldcheck-case: 1
// pipeline: canonicalize
// signature: arith.index_castui+arith.index_castui-index-to-int-to-index-arg-wrong
// cause: pattern:IndexCastUIOfIndexCastUI
// condition: needs arith.index_castui, arith.index_castui and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.index_castui (i1) -> index
// detail:   ops       arith.index_castui, arith.index_castui
// detail:   inputs    %arg0 = 2
// detail:   operands  false
// detail:   expected  0 (0x0000000000000000)   MLIR arith.index_castui: results are exact
// detail:   folded    2 (0x0000000000000002)   1 of 1 elements differ
// detail:   pattern   IndexCastUIOfIndexCastUI
// output: func.func @f(%arg0: index {foldcheck.input = 2 : index}) -> index {
// output:   return %arg0 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = 2 : index}) -> index {
  %0 = arith.index_castui %arg0 : index to i1
  %1 = arith.index_castui %0 : i1 to index
  return %1 : index
}
