// foldcheck-case: 1
// unsteady: true
// pipeline: scf-parallel-loop-specialization
// signature: unrepeatable-crash
// cause: pass:scf-parallel-loop-specialization
// condition: breaks down on a case like unrepeatable-crash
// verdict: crash
// scope: spec
// headline: crash that the case does not repeat alone; an earlier case may have corrupted memory
// detail:   cause     the harness was killed by signal 6 (Aborted): malloc(): unaligned tcache chunk detected
func.func @f(%arg0: index {foldcheck.input = -8388574 : index}, %arg1: i1 {foldcheck.input = true}, %arg2: i48 {foldcheck.input = -26 : i48}) -> (i48, i48) {
  %c16777218_i48 = arith.constant 16777218 : i48
  %c0 = arith.constant 0 : index
  %c-8388606 = arith.constant -8388606 : index
  %c1 = arith.constant 1 : index
  %c1_0 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  %0 = scf.parallel (%arg3, %arg4) = (%c0, %c-8388606) to (%c1, %arg0) step (%c1_0, %c16) init (%c16777218_i48) -> i48 {
    scf.reduce(%c16777218_i48 : i48) {
    ^bb0(%arg5: i48, %arg6: i48):
      %4 = arith.maxui %arg5, %arg6 : i48
      scf.reduce.return %4 : i48
    }
  }
  cf.cond_br %arg1, ^bb1, ^bb2(%c16777218_i48 : i48)
^bb1:  // pred: ^bb0
  cf.br ^bb2(%0 : i48)
^bb2(%1: i48):  // 2 preds: ^bb0, ^bb1
  %false = arith.constant false
  %false_1 = arith.constant false
  %false_2 = arith.constant false
  %2 = scf.while (%arg3 = %1, %arg4 = %false) : (i48, i1) -> i48 {
    scf.condition(%arg4) %arg3 : i48
  } do {
  ^bb0(%arg3: i48):
    scf.yield %arg3, %false_1 : i48, i1
  }
  cf.cond_br %false_2, ^bb3, ^bb4(%arg2 : i48)
^bb3:  // pred: ^bb2
  cf.br ^bb4(%1 : i48)
^bb4(%3: i48):  // 2 preds: ^bb2, ^bb3
  return %2, %3 : i48, i48
}
