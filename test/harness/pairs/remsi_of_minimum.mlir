// The dialect makes only a zero divisor undefined: the minimum modulo -1 is 0.

// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: for seed in $(seq 10); do %exits 1 foldcheck compare --seed=$seed before.mlir after.mlir || exit; done > out
// RUN: FileCheck %s < out
// CHECK-COUNT-10: 1 case: 1 wrong

//--- before.mlir
func.func @f() -> i8 {
  %a = arith.constant -128 : i8
  %b = arith.constant -1 : i8
  %r = arith.remsi %a, %b : i8
  return %r : i8
}

//--- after.mlir
func.func @f() -> i8 {
  %r = arith.constant 5 : i8
  return %r : i8
}
