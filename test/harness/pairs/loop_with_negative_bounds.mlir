// The loop runs max(ub - lb, 0) times; clamping the lower bound at 0 is wrong for lb = -3, ub = 2.

// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: for seed in $(seq 10); do %exits 1 foldcheck compare --seed=$seed before.mlir after.mlir || exit; done > out
// RUN: FileCheck %s < out
// CHECK-COUNT-10: 1 case: 1 wrong

//--- before.mlir
func.func @f(%lb: i32, %ub: i32) -> i32 {
  %one = arith.constant 1 : i32
  %zero = arith.constant 0 : i32
  %r = scf.for %i = %lb to %ub step %one iter_args(%n = %zero) -> i32 : i32 {
    %m = arith.addi %n, %one : i32
    scf.yield %m : i32
  }
  return %r : i32
}

//--- after.mlir
func.func @f(%lb: i32, %ub: i32) -> i32 {
  %one = arith.constant 1 : i32
  %zero = arith.constant 0 : i32
  %from = arith.maxsi %lb, %zero : i32
  %r = scf.for %i = %from to %ub step %one iter_args(%n = %zero) -> i32 : i32 {
    %m = arith.addi %n, %one : i32
    scf.yield %m : i32
  }
  return %r : i32
}
