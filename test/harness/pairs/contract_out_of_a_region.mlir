// With contract on both casts the round trip may go, so this is never wrong.

// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %exits 3 foldcheck compare before.mlir after.mlir | FileCheck %s
// CHECK: 1 case: 1 inconclusive

// With the flag on one alone, it may not.
// RUN: sed 's/%narrow fastmath<contract>/%narrow/' before.mlir > one-flag.mlir
// RUN: %exits 1 foldcheck compare one-flag.mlir after.mlir

//--- before.mlir
func.func @f(%x: f32) -> f32 {
  %narrow = scf.execute_region -> f16 {
    %inner = arith.truncf %x fastmath<contract> : f32 to f16
    scf.yield %inner : f16
  }
  %wide = arith.extf %narrow fastmath<contract> : f16 to f32
  return %wide : f32
}

//--- after.mlir
func.func @f(%x: f32) -> f32 {
  return %x : f32
}
