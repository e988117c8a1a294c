// maximumf orders -0 below +0; a comparison does not.

// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: for seed in $(seq 10); do %exits 1 foldcheck compare --seed=$seed before.mlir after.mlir || exit; done > out
// RUN: FileCheck %s < out
// CHECK-COUNT-10: 1 case: 1 wrong

//--- before.mlir
func.func @f(%a: f32, %b: f32) -> f32 {
  %r = arith.maximumf %a, %b : f32
  return %r : f32
}

//--- after.mlir
func.func @f(%a: f32, %b: f32) -> f32 {
  %g = arith.cmpf ugt, %a, %b : f32
  %s = arith.select %g, %a, %b : f32
  %n = arith.cmpf uno, %b, %b : f32
  %r = arith.select %n, %b, %s : f32
  return %r : f32
}
