// With contract on both casts the round trip may go, so this is never wrong.

// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %exits 3 foldcheck compare before.mlir after.mlir | FileCheck %s
// CHECK: 1 case: 1 inconclusive

//--- before.mlir
func.func @f(%x: f32, %y: f32) -> f32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %narrow = arith.truncf %x fastmath<contract> : f32 to f16
  %r:2 = scf.for %i = %zero to %one step %one iter_args(%same = %narrow, %last = %y) -> (f16, f32) {
    %wide = arith.extf %same fastmath<contract> : f16 to f32
    scf.yield %same, %wide : f16, f32
  }
  return %r#1 : f32
}

//--- after.mlir
func.func @f(%x: f32, %y: f32) -> f32 {
  return %x : f32
}
