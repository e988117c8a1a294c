// pipeline: canonicalize
// upstream-22: returns %x
// why: With %c false the source is poison, and %x refines it.
func.func @f(%c: i1, %x: i8) -> i8 {
  %p = ub.poison : i8
  %r = arith.select %c, %x, %p : i8
  return %r : i8
}

// RUN: %exits 0 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: 1 case: 1 exact,
