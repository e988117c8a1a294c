// A lone addition has nothing to contract with: 1 + 2 is 3.

// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: for seed in $(seq 10); do %exits 1 foldcheck compare --seed=$seed before.mlir after.mlir || exit; done > out
// RUN: FileCheck %s < out
// CHECK-COUNT-10: 1 case: 1 wrong

//--- before.mlir
func.func @f() -> f32 {
  %a = arith.constant 1.0 : f32
  %b = arith.constant 2.0 : f32
  %r = arith.addf %a, %b fastmath<contract> : f32
  return %r : f32
}

//--- after.mlir
func.func @f() -> f32 {
  %r = arith.constant 42.0 : f32
  return %r : f32
}
