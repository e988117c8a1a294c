// foldcheck-case: 1
// title: `ipowi` of zero is hoisted out of a loop that makes no trip
// dialect: math
// where: The pass
// arguable: The op is marked speculatable, and its documentation says little of what is undefined.
// pipeline: loop-invariant-code-motion
// signature: affine.parallel+math.ipowi-int-arg-adds-undefined-wrong
// cause: pass:loop-invariant-code-motion
// condition: needs a speculatable math op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.parallel () -> i32
// detail:   ops       affine.parallel, math.ipowi
// detail:   inputs    %arg0 = 0, %arg1 = -1
// detail:   expected  0   MLIR affine.parallel: results are exact
// detail:   folded    undefined: zero to a negative power, in math.ipowi
// output: func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: i32 {foldcheck.input = -1 : i32}) -> i32 {
// output:   %0 = math.ipowi %arg0, %arg1 : i32
// output:   %1 = affine.parallel (%arg2, %arg3) = (0, -9223372036854775807) to (0, -9223372036854775795) step (4, 4) reduce ("addi") -> (i32) {
// output:     affine.yield %0 : i32
// output:   }
// output:   return %1 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: i32 {foldcheck.input = -1 : i32}) -> i32 {
  %0 = affine.parallel (%arg2, %arg3) = (0, -9223372036854775807) to (0, -9223372036854775795) step (4, 4) reduce ("addi") -> (i32) {
    %1 = math.ipowi %arg0, %arg1 : i32
    affine.yield %1 : i32
  }
  return %0 : i32
}
