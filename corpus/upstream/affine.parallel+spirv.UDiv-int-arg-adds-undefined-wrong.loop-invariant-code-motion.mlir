// foldcheck-case: 1
// title: A division is hoisted out of a loop that makes no trip
// dialect: spirv
// where: The pass
// pipeline: loop-invariant-code-motion
// signature: affine.parallel+spirv.UDiv-int-arg-adds-undefined-wrong
// cause: pass:loop-invariant-code-motion
// condition: needs a speculatable spirv op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.parallel () -> i32
// detail:   ops       affine.parallel, spirv.UDiv
// detail:   inputs    %arg0 = 0, %arg1 = [0, 0], %arg2 = [0, 0]
// detail:   expected  0   MLIR affine.parallel: results are exact
// detail:   folded    undefined: division by zero, in spirv.UDiv
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: vector<2xi32> {foldcheck.input = dense<0> : vector<2xi32>}, %arg2: vector<2xi32> {foldcheck.input = dense<0> : vector<2xi32>}) -> i32 {
  %0 = affine.parallel (%arg3, %arg4) = (93874155413311, 1) to (min(93874155413311, 93874155413315), 1) step (3074457345618258602, 1) reduce ("addi") -> (i32) {
    %1 = spirv.UDiv %arg1, %arg2 : vector<2xi32>
    affine.yield %arg0 : i32
  }
  return %0 : i32
}
