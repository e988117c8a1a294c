// foldcheck-case: 1
// title: A remainder is hoisted out of a loop that makes no trip
// dialect: llvm
// where: The pass
// pipeline: loop-invariant-code-motion
// signature: llvm.srem+scf.while+scf.while-int-to-wider-to-narrower-arg-adds-undefined-wrong
// cause: pass:loop-invariant-code-motion
// condition: needs a speculatable llvm op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.while (i32, i8, i8, i1, i1) -> i32, i8, i8, i1, i1
// detail:   ops       llvm.srem, scf.while, scf.while
// detail:   inputs    %arg0 = 0, %arg1 = 0, %arg2 = 0, %arg3 = true, %arg4 = true, %arg5 = true, %arg6 = 0, %arg7 = 0
// detail:   expected  0   MLIR scf.while: results are exact
// detail:   folded    undefined: division by zero, in llvm.srem
func.func @f(%arg0: i8 {foldcheck.input = 0 : i8}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: i8 {foldcheck.input = 0 : i8}, %arg3: i1 {foldcheck.input = true}, %arg4: i1 {foldcheck.input = true}, %arg5: i1 {foldcheck.input = true}, %arg6: i8 {foldcheck.input = 0 : i8}, %arg7: i8 {foldcheck.input = 0 : i8}, %arg8: i1 {foldcheck.input = true}, %arg9: i1 {foldcheck.input = false}, %arg10: i1 {foldcheck.input = true}) -> i8 {
  %0:5 = scf.while (%arg11 = %arg1, %arg12 = %arg6, %arg13 = %arg7, %arg14 = %arg8, %arg15 = %arg9) : (i32, i8, i8, i1, i1) -> (i32, i8, i8, i1, i1) {
    scf.condition(%arg15) %arg11, %arg12, %arg13, %arg14, %arg15 : i32, i8, i8, i1, i1
  } do {
  ^bb0(%arg11: i32, %arg12: i8, %arg13: i8, %arg14: i1, %arg15: i1):
    %1 = llvm.srem %arg0, %arg2 : i8
    %2:3 = scf.while (%arg16 = %1, %arg17 = %arg3, %arg18 = %arg4) : (i8, i1, i1) -> (i8, i8, i1) {
      scf.condition(%arg17) %arg16, %arg16, %arg18 : i8, i8, i1
    } do {
    ^bb0(%arg16: i8, %arg17: i8, %arg18: i1):
      scf.yield %arg16, %arg18, %arg5 : i8, i1, i1
    }
    scf.yield %arg11, %2#0, %2#1, %2#2, %arg10 : i32, i8, i8, i1, i1
  }
  return %0#1 : i8
}
