// foldcheck-case: 1
// title: `linearize_index disjoint` drops a negative first index whose bound is 1
// dialect: affine
// where: `DropLinearizeUnitComponentsIfDisjointOrZero`
// pipeline: canonicalize
// signature: affine.linearize_index-index-arg-wrong
// cause: pattern:DropLinearizeUnitComponentsIfDisjointOrZero
// condition: needs affine.linearize_index and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.linearize_index (index, index, index, index) -> index
// detail:   inputs    %arg0 = -2, %arg1 = 0, %arg2 = 0, %arg3 = 0
// detail:   operands  -2, 0, 0, 0
// detail:   expected  -64 (0xFFFFFFFFFFFFFFC0)   MLIR affine.linearize_index: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// detail:   pattern   DropLinearizeUnitComponentsIfDisjointOrZero
// output: func.func @f(%arg0: index {foldcheck.input = -2 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}) -> index {
// output:   %0 = affine.linearize_index disjoint [%arg1, %arg3] by (4, 8) : index
// output:   return %0 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = -2 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}) -> index {
  %0 = affine.linearize_index disjoint [%arg0, %arg1, %arg2, %arg3] by (1, 4, 1, 8) : index
  return %0 : index
}
