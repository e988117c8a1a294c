// foldcheck-case: 1
// pipeline: scf-for-loop-peeling
// signature: func.call+scf.for-int-arg-adds-undefined-wrong
// cause: pattern:ForLoopPeelingPattern
// condition: needs func.call, scf.for and index or integer operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (i32, i32, i32, i32) -> i32
// detail:   ops       func.call, scf.for
// detail:   inputs    %arg0 = 0
// detail:   expected  0   MLIR scf.for: results are exact
// detail:   folded    undefined: the counter overflows, in scf.for
// detail:   pattern   ForLoopPeelingPattern
// output: func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}) -> i32 {
// output:   %c-3_i32 = arith.constant -3 : i32
// output:   %c-9_i32 = arith.constant -9 : i32
// output:   %c2147483647_i32 = arith.constant 2147483647 : i32
// output:   %c2147483646_i32 = arith.constant 2147483646 : i32
// output:   %0 = scf.for %arg1 = %c-3_i32 to %c2147483646_i32 step %c2147483647_i32 iter_args(%arg2 = %arg0) -> (i32)  : i32 {
// output:     %2 = func.call @callee1(%arg1) : (i32) -> i32
// output:     scf.yield %arg1 : i32
// output:   }
// output:   %1 = scf.for %arg1 = %c2147483646_i32 to %c-9_i32 step %c2147483647_i32 iter_args(%arg2 = %0) -> (i32)  : i32 {
// output:     %2 = func.call @callee1(%arg1) : (i32) -> i32
// output:     scf.yield %arg1 : i32
// output:   }
// output:   return %arg0 : i32
// output: }
// output: func.func private @callee1(%arg0: i32) -> i32 {
// output:   return %arg0 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}) -> i32 {
  %c-3_i32 = arith.constant -3 : i32
  %c-9_i32 = arith.constant -9 : i32
  %c2147483647_i32 = arith.constant 2147483647 : i32
  %0 = scf.for %arg1 = %c-3_i32 to %c-9_i32 step %c2147483647_i32 iter_args(%arg2 = %arg0) -> (i32)  : i32 {
    %1 = func.call @callee1(%arg1) : (i32) -> i32
    scf.yield %arg1 : i32
  }
  return %arg0 : i32
}
func.func private @callee1(%arg0: i32) -> i32 {
  return %arg0 : i32
}
