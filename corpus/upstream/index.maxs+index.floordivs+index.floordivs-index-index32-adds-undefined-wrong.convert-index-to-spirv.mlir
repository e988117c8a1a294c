// foldcheck-case: 1
// pipeline: convert-index-to-spirv
// signature: index.maxs+index.floordivs+index.floordivs-index-index32-adds-undefined-wrong
// cause: pass:convert-index-to-spirv
// condition: needs index.floordivs and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of index.floordivs (index, index) -> index
// detail:   ops       index.maxs, index.floordivs, index.floordivs
// detail:   index     32 bits
// detail:   expected  0   MLIR index.floordivs: results are exact
// detail:   folded    undefined: division by zero, in spirv.SDiv
// detail:   pattern   ConvertIndexConstantOpPattern, ConvertIndexFloorDivSPattern
func.func @f() -> index {
  %idx0 = index.constant 0
  %idx2 = index.constant 2
  %0 = index.maxs %idx0, %idx2
  %1 = index.floordivs %0, %idx2
  %2 = index.floordivs %idx0, %1
  return %2 : index
}
