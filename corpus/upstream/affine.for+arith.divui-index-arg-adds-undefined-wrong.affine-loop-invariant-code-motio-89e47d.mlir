// foldcheck-case: 1
// title: A division is hoisted out of a loop that makes no trip
// dialect: affine
// where: The pass
// pipeline: func.func(affine-loop-invariant-code-motion)
// signature: affine.for+arith.divui-index-arg-adds-undefined-wrong
// cause: pass:affine-loop-invariant-code-motion
// condition: needs any op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index) -> index
// detail:   ops       affine.for, arith.divui
// detail:   inputs    %arg0 = 0, %arg1 = 0
// detail:   expected  0   MLIR affine.for: results are exact
// detail:   folded    undefined: division by zero, in arith.divui
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
// output:   %0 = arith.divui %arg0, %arg1 : index
// output:   %1 = affine.for %arg2 = 0 to %arg1 iter_args(%arg3 = %arg0) -> (index) {
// output:     affine.yield %0 : index
// output:   }
// output:   return %1 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
  %0 = affine.for %arg2 = 0 to %arg1 iter_args(%arg3 = %arg0) -> (index) {
    %1 = arith.divui %arg0, %arg1 : index
    affine.yield %1 : index
  }
  return %0 : index
}
