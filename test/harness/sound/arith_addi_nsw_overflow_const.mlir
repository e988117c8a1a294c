// pipeline: canonicalize
// upstream-22: -106
// why: The source is poison, and any value refines poison.
func.func @f() -> i8 {
  %p = arith.constant 120 : i8
  %q = arith.constant 30 : i8
  %r = arith.addi %p, %q overflow<nsw> : i8
  return %r : i8
}

// RUN: %exits 0 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: 1 case: 1 exact,
