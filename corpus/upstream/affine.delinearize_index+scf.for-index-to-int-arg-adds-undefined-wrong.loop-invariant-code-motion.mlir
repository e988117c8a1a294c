// foldcheck-case: 1
// title: An `affine` op that can be undefined is hoisted out of a loop that makes no trip
// dialect: affine
// where: The pass
// arguable: The op is marked speculatable, and its documentation says little of what is undefined.
// pipeline: loop-invariant-code-motion
// signature: affine.delinearize_index+scf.for-index-to-int-arg-adds-undefined-wrong
// cause: pass:loop-invariant-code-motion
// condition: needs a speculatable affine op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (i32, i32, i32, i32, index) -> i32, index
// detail:   ops       affine.delinearize_index, scf.for
// detail:   inputs    %arg0 = 0, %arg1 = 0, %arg2 = 1, %arg3 = 0, %arg4 = 0, %arg5 = 0, %arg6 = 0
// detail:   expected  0   MLIR scf.for: results are exact
// detail:   folded    undefined: a basis is not positive, in affine.delinearize_index
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: i32 {foldcheck.input = 1 : i32}, %arg3: index {foldcheck.input = 0 : index}, %arg4: i32 {foldcheck.input = 0 : i32}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 0 : index}) -> i32 {
  %0:2 = scf.for %arg7 = %arg0 to %arg1 step %arg2 iter_args(%arg8 = %arg4, %arg9 = %arg5) -> (i32, index)  : i32 {
    %1:2 = affine.delinearize_index %arg6 into (%arg3) : index, index
    scf.yield %arg8, %1#0 : i32, index
  }
  return %0#0 : i32
}
