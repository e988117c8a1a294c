// pipeline: canonicalize
// upstream-22: 0x7FC00000
// why: x86 hardware gives 0xFFC00000; any NaN is right.
func.func @f() -> f32 {
  %p = arith.constant 0x7F800000 : f32
  %r = arith.subf %p, %p : f32
  return %r : f32
}

// RUN: %exits 0 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: 1 case: 1 exact,
