// foldcheck-case: 1
// pipeline: func.func(affine-parallelize{parallel-reductions=1})
// signature: affine.for+arith.muli-index-to-bool-arg-overflow-adds-poison-wrong
// cause: pass:affine-parallelize
// condition: needs affine.for, arith.muli, i1 operands and the overflow flag
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, i1) -> i1
// detail:   ops       affine.for, arith.muli
// detail:   inputs    %arg0 = 0, %arg1 = true
// detail:   operands  0, true
// detail:   expected  true (0x1)   MLIR affine.for: results are exact
// detail:   folded    poison   1 of 1 elements differ
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i1 {foldcheck.input = true}) -> i1 {
// output:   %0 = affine.parallel (%arg2) = (symbol(%arg0)) to (0) reduce ("muli") -> (i1) {
// output:     affine.yield %arg1 : i1
// output:   }
// output:   %1 = arith.muli %arg1, %0 overflow<nsw> : i1
// output:   return %1 : i1
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i1 {foldcheck.input = true}) -> i1 {
  %0 = affine.for %arg2 = %arg0 to 0 iter_args(%arg3 = %arg1) -> (i1) {
    %1 = arith.muli %arg3, %arg1 overflow<nsw> : i1
    affine.yield %1 : i1
  }
  return %0 : i1
}
