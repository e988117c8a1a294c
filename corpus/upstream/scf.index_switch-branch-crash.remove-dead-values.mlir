// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: scf.index_switch-branch-crash
// cause: pass:remove-dead-values
// condition: breaks down on scf.index_switch and a branch
// verdict: crash
// scope: spec
// headline: crash on scf.index_switch (index) -> i64
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: i64 {foldcheck.input = 0 : i64}, %arg1: i64 {foldcheck.input = 0 : i64}, %arg2: i64 {foldcheck.input = 0 : i64}) -> i64 {
  cf.switch %arg0 : i64, [
    default: ^bb1(%arg2 : i64),
    65570: ^bb1(%arg2 : i64)
  ]
^bb1(%0: i64):  // 2 preds: ^bb0, ^bb0
  %c-33 = arith.constant -33 : index
  %1 = scf.index_switch %c-33 -> i64 
  case 0 {
    scf.yield %0 : i64
  }
  case -33 {
    scf.yield %arg1 : i64
  }
  case 1 {
    scf.yield %0 : i64
  }
  default {
    scf.yield %0 : i64
  }
  return %1 : i64
}
