// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: func.call+func.call+scf.execute_region-branch-crash
// cause: pass:remove-dead-values
// condition: breaks down on func.call, func.call, scf.execute_region and a branch
// verdict: crash
// scope: spec
// headline: crash on scf.execute_region () -> i32, i32
// detail:   ops       func.call, func.call, scf.execute_region
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}) -> i32 {
  %0:2 = call @callee0(%arg0) : (i32) -> (i32, i32)
  return %0#0 : i32
}
func.func private @callee0(%arg0: i32) -> (i32, i32) {
  %0:2 = call @callee1(%arg0) : (i32) -> (i32, i32)
  return %0#0, %0#1 : i32, i32
}
func.func private @callee1(%arg0: i32) -> (i32, i32) {
  %0:2 = scf.execute_region -> (i32, i32) {
    %c1_i32 = arith.constant 1 : i32
    %c-3_i32 = arith.constant -3 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c-1_i32 = arith.constant -1 : i32
    cf.br ^bb1(%c-1_i32, %c2147483647_i32 : i32, i32)
  ^bb1(%1: i32, %2: i32):  // pred: ^bb0
    scf.yield %1, %2 : i32, i32
  }
  return %0#0, %0#1 : i32, i32
}
