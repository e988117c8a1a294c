// foldcheck-case: 1
// title: `index.ceildivs` negates the minimum
// dialect: index
// where: `CeilDivSOp::fold`
// pipeline: int-range-optimizations
// signature: index.ceildivs-index-wrong
// cause: fold:index.ceildivs
// condition: needs index operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of index.ceildivs (index, index) -> index
// detail:   operands  -9223372036854775808, 2
// detail:   expected  -4611686018427387904 (0xC000000000000000)   MLIR index.ceildivs: results are exact
// detail:   folded    4611686018427387904 (0x4000000000000000)   1 of 1 elements differ
// output: func.func @f() -> index {
// output:   %idx4611686018427387904 = index.constant 4611686018427387904
// output:   return %idx4611686018427387904 : index
// output: }
func.func @f() -> index {
  %idx-9223372036854775808 = index.constant -9223372036854775808
  %idx2 = index.constant 2
  %0 = index.ceildivs %idx-9223372036854775808, %idx2
  return %0 : index
}
