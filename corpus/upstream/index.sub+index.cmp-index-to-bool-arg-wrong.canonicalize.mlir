// foldcheck-case: 1
// title: `index.cmp` of a difference with zero ignores that it wraps
// dialect: index
// where: `CmpOp::canonicalize`
// pipeline: canonicalize
// signature: index.sub+index.cmp-index-to-bool-arg-wrong
// cause: pattern:index.cmp
// condition: needs index.cmp, index.sub and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of index.cmp (index, index) -> i1
// detail:   ops       index.sub, index.cmp
// detail:   inputs    %arg0 = 0, %arg1 = 1
// detail:   operands  -1, 0
// detail:   expected  true (0x1)   MLIR index.cmp: results are exact
// detail:   folded    false (0x0)   1 of 1 elements differ
// detail:   pattern   index.cmp
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 1 : index}) -> i1 {
// output:   %0 = index.cmp ugt(%arg0, %arg1)
// output:   return %0 : i1
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 1 : index}) -> i1 {
  %0 = index.sub %arg0, %arg1
  %idx0 = index.constant 0
  %1 = index.cmp ugt(%0, %idx0)
  return %1 : i1
}
