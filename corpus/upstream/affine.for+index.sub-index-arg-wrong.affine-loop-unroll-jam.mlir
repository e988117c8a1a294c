// foldcheck-case: 1
// title: Unroll-and-jam splits a carried value that is no reduction, and keeps one part
// dialect: affine
// where: The pass
// pipeline: func.func(affine-loop-unroll-jam)
// signature: affine.for+index.sub-index-arg-wrong
// cause: pass:affine-loop-unroll-jam
// condition: needs affine.for
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index) -> index
// detail:   ops       affine.for, index.sub
// detail:   inputs    %arg0 = 0, %arg1 = 1
// detail:   operands  0
// detail:   expected  -8 (0xFFFFFFFFFFFFFFF8)   MLIR affine.for: results are exact
// detail:   folded    -2 (0xFFFFFFFFFFFFFFFE)   1 of 1 elements differ
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 1 : index}) -> index {
// output:   %0:4 = affine.for %arg2 = 1 to 25 step 12 iter_args(%arg3 = %arg0, %arg4 = %arg0, %arg5 = %arg0, %arg6 = %arg0) -> (index, index, index, index) {
// output:     %1 = index.sub %arg3, %arg1
// output:     %2 = index.sub %arg4, %arg1
// output:     %3 = index.sub %arg5, %arg1
// output:     %4 = index.sub %arg6, %arg1
// output:     affine.yield %1, %2, %3, %4 : index, index, index, index
// output:   }
// output:   return %0#0 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 1 : index}) -> index {
  %0 = affine.for %arg2 = 1 to 25 step 3 iter_args(%arg3 = %arg0) -> (index) {
    %1 = index.sub %arg3, %arg1
    affine.yield %1 : index
  }
  return %0 : index
}
