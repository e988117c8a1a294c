// foldcheck-case: 1
// pipeline: scf-for-loop-range-folding
// signature: arith.addi+scf.for-int-arg-overflow-adds-undefined-wrong
// cause: pass:scf-for-loop-range-folding
// condition: needs arith.addi or arith.muli, scf.for, index or integer operands and the overflow flag
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (i32, i32, i32, i32) -> i32
// detail:   ops       arith.addi, scf.for
// detail:   inputs    %arg0 = 2, %arg1 = 1, %arg2 = 0, %arg3 = 0, %arg4 = 2147483646
// detail:   expected  0   MLIR scf.for: results are exact
// detail:   folded    undefined: a loop bound is poison, in scf.for
func.func @f(%arg0: i32 {foldcheck.input = 2 : i32}, %arg1: i32 {foldcheck.input = 1 : i32}, %arg2: i32 {foldcheck.input = 0 : i32}, %arg3: i32 {foldcheck.input = 0 : i32}, %arg4: i32 {foldcheck.input = 2147483646 : i32}) -> i32 {
  %0 = scf.for %arg5 = %arg0 to %arg3 step %arg1 iter_args(%arg6 = %arg2) -> (i32)  : i32 {
    %1 = arith.addi %arg5, %arg4 overflow<nsw> : i32
    scf.yield %1 : i32
  }
  return %0 : i32
}
