// foldcheck-case: 1
// pipeline: convert-index-to-spirv
// signature: index.floordivs+index.cmp-index-to-bool-index32-wrong
// cause: pass:convert-index-to-spirv
// condition: needs index.cmp, index.floordivs and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of index.cmp (index, index) -> i1
// detail:   ops       index.floordivs, index.cmp
// detail:   index     32 bits
// detail:   operands  0, 0
// detail:   expected  false (0x0)   MLIR index.cmp: results are exact
// detail:   folded    true (0x1)   1 of 1 elements differ
// detail:   pattern   ConvertIndexConstantOpPattern, ConvertIndexFloorDivSPattern, ConvertIndexCmpPattern
func.func @f() -> i1 {
  %idx-9223372036854775807 = index.constant -9223372036854775807
  %idx3 = index.constant 3
  %idx-9223372036854775808 = index.constant -9223372036854775808
  %0 = index.floordivs %idx-9223372036854775807, %idx3
  %1 = index.cmp ne(%idx-9223372036854775808, %0)
  return %1 : i1
}
