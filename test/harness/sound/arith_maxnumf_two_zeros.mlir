// pipeline: canonicalize
// upstream-22: +0.0
// why: The docs allow either zero.
func.func @f() -> f32 {
  %p = arith.constant -0.0 : f32
  %k = arith.constant 0.0 : f32
  %r = arith.maxnumf %p, %k : f32
  return %r : f32
}

// RUN: %exits 0 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: 1 case: 1 exact,
