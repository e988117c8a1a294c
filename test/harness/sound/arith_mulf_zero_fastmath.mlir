// pipeline: canonicalize
// upstream-22: 0.0
// why: nnan makes the NaN and infinity cases poison and nsz frees the sign of zero.
func.func @f(%x: f32) -> f32 {
  %k = arith.constant 0.0 : f32
  %r = arith.mulf %x, %k fastmath<nnan,nsz> : f32
  return %r : f32
}

// RUN: %exits 0 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: 1 case: 1 permitted,
