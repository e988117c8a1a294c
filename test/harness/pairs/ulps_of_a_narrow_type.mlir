// exp(0) is 1. Eight steps of a type with three fraction bits are a factor of two, which is no tolerance.

// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: for seed in $(seq 10); do %exits 1 foldcheck compare --seed=$seed before.mlir after.mlir || exit; done > out
// RUN: FileCheck %s < out
// CHECK-COUNT-10: 1 case: 1 wrong

//--- before.mlir
func.func @f() -> f8E4M3FN {
  %x = arith.constant 0.0 : f8E4M3FN
  %r = math.exp %x : f8E4M3FN
  return %r : f8E4M3FN
}

//--- after.mlir
func.func @f() -> f8E4M3FN {
  %r = arith.constant 2.0 : f8E4M3FN
  return %r : f8E4M3FN
}
