// With contract on both ops, the product need not be rounded.

// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: for seed in $(seq 10); do %exits 0 foldcheck compare --seed=$seed before.mlir after.mlir || exit; done > out
// RUN: FileCheck %s < out
// CHECK-COUNT-10: 1 case: 1 permitted

//--- before.mlir
func.func @f(%a: f32 {foldcheck.input = 1.00000012 : f32}, %b: f32 {foldcheck.input = 0.99999988 : f32}, %c: f32 {foldcheck.input = -1.0 : f32}) -> f32 {
  %p = arith.mulf %a, %b fastmath<contract> : f32
  %r = arith.addf %p, %c fastmath<contract> : f32
  return %r : f32
}

//--- after.mlir
func.func @f(%a: f32 {foldcheck.input = 1.00000012 : f32}, %b: f32 {foldcheck.input = 0.99999988 : f32}, %c: f32 {foldcheck.input = -1.0 : f32}) -> f32 {
  %r = math.fma %a, %b, %c fastmath<contract> : f32
  return %r : f32
}
