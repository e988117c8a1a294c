// foldcheck-case: 1
// unsteady: true
// pipeline: remove-dead-values
// signature: scf.index_switch+scf.parallel-index-crash
// cause: pass:remove-dead-values
// condition: breaks down on scf.index_switch and scf.parallel
// verdict: crash
// scope: spec
// headline: crash on scf.index_switch (index) -> index
// detail:   ops       scf.index_switch, scf.parallel
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:ParallelOpSingleOrZeroIterationDimsFolder
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 1 : index}) -> index {
  %c-9223372036854775807 = arith.constant -9223372036854775807 : index
  %c-9223372036854775805 = arith.constant -9223372036854775805 : index
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %0 = scf.parallel (%arg6, %arg7) = (%c-9223372036854775807, %arg3) to (%c-9223372036854775805, %arg4) step (%c2, %arg5) init (%arg2) -> index {
    %c-9223372036854775807_0 = arith.constant -9223372036854775807 : index
    scf.reduce(%c-9223372036854775807_0 : index) {
    ^bb0(%arg8: index, %arg9: index):
      scf.reduce.return %arg0 : index
    }
  }
  %1 = scf.index_switch %c0 -> index 
  case 0 {
    scf.yield %0 : index
  }
  case 1 {
    scf.yield %arg1 : index
  }
  default {
    scf.yield %0 : index
  }
  return %1 : index
}
