// foldcheck-case: 1
// title: `remsi` is hoisted out of a loop that makes no trip
// dialect: arith
// where: The pass
// pipeline: loop-invariant-code-motion
// signature: affine.parallel+arith.remsi-index-to-bool-arg-adds-undefined-wrong
// cause: pass:loop-invariant-code-motion
// condition: needs a speculatable arith op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.parallel (index) -> i1
// detail:   ops       affine.parallel, arith.remsi
// detail:   inputs    %arg0 = 0, %arg1 = true, %arg2 = false
// detail:   expected  false   MLIR affine.parallel: results are exact
// detail:   folded    undefined: division by zero, in arith.remsi
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i1 {foldcheck.input = true}, %arg2: i1 {foldcheck.input = false}) -> i1 {
  %0 = affine.parallel (%arg3) = (-3) to (symbol(%arg0) - 3) step (2) reduce ("ori") -> (i1) {
    %1 = arith.remsi %arg1, %arg2 : i1
    affine.yield %1 : i1
  }
  return %0 : i1
}
