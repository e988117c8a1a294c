// pipeline: canonicalize
// upstream-22: returns %x
// why: Both ops carry contract, which upstream takes as leave to skip the middle rounding; %x = 0.1 differs bitwise.
func.func @f(%x: f32) -> f32 {
  %t = arith.truncf %x fastmath<contract> : f32 to f16
  %r = arith.extf %t fastmath<contract> : f16 to f32
  return %r : f32
}

// RUN: %exits 0 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: 1 case: 1 permitted,
