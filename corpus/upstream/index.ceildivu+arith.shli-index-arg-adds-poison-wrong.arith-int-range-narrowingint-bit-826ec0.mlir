// foldcheck-case: 1
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// signature: index.ceildivu+arith.shli-index-arg-adds-poison-wrong
// cause: pattern:NarrowElementwise
// condition: needs arith.shli or arith.shrsi or arith.shrui and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.shli (index, index) -> index
// detail:   ops       index.ceildivu, arith.shli
// detail:   inputs    %arg0 = 1
// detail:   operands  0, 11
// detail:   expected  0 (0x0000000000000000)   MLIR arith.shli: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   NarrowElementwise
func.func @f(%arg0: index {foldcheck.input = 1 : index}) -> index {
  %idx0 = index.constant 0
  %0 = index.ceildivu %idx0, %arg0
  %c11 = arith.constant 11 : index
  %1 = arith.shli %0, %c11 : index
  return %1 : index
}
