// foldcheck-case: 1
// unsteady: true
// pipeline: remove-dead-values
// signature: scf.parallel+scf.while+scf.while-index-crash
// cause: pass:remove-dead-values
// condition: breaks down on scf.parallel, scf.while and scf.while
// verdict: crash
// scope: spec
// headline: crash on scf.while (index, index, i1, i1, i1) -> index, i1, index, i8, i1, i1
// detail:   ops       scf.parallel, scf.while, scf.while
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:ParallelOpSingleOrZeroIterationDimsFolder
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i8 {foldcheck.input = 0 : i8}, %arg2: i32 {foldcheck.input = 0 : i32}, %arg3: i1 {foldcheck.input = true}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 0 : index}, %arg7: index {foldcheck.input = 1 : index}, %arg8: i1 {foldcheck.input = false}, %arg9: i1 {foldcheck.input = true}, %arg10: i1 {foldcheck.input = true}, %arg11: i1 {foldcheck.input = true}, %arg12: i1 {foldcheck.input = false}) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0:3 = scf.while (%arg13 = %arg2, %arg14 = %arg3) : (i32, i1) -> (i32, i1, index) {
    %2 = scf.parallel (%arg15, %arg16) = (%c0, %arg5) to (%c1, %arg6) step (%c1, %arg7) init (%arg4) -> index {
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      scf.reduce(%c9223372036854775807 : index) {
      ^bb0(%arg17: index, %arg18: index):
        scf.reduce.return %arg0 : index
      }
    }
    scf.condition(%arg14) %arg13, %arg14, %2 : i32, i1, index
  } do {
  ^bb0(%arg13: i32, %arg14: i1, %arg15: index):
    scf.yield %arg13, %arg8 : i32, i1
  }
  %1:6 = scf.while (%arg13 = %0#2, %arg14 = %0#2, %arg15 = %arg9, %arg16 = %arg10, %arg17 = %arg11) : (index, index, i1, i1, i1) -> (index, i1, index, i8, i1, i1) {
    scf.condition(%arg15) %0#2, %arg15, %0#2, %arg1, %arg16, %arg17 : index, i1, index, i8, i1, i1
  } do {
  ^bb0(%arg13: index, %arg14: i1, %arg15: index, %arg16: i8, %arg17: i1, %arg18: i1):
    scf.yield %0#2, %arg15, %arg17, %arg18, %arg12 : index, index, i1, i1, i1
  }
  return %1#0 : index
}
