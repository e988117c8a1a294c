// The cosine of a right angle is 0.

// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %exits 0 foldcheck compare before.mlir after.mlir | FileCheck %s
// CHECK: 1 case: 1 exact

//--- before.mlir
func.func @f() -> tensor<1x1x3xf32> {
  %x = arith.constant dense<[[[0.0, 1.0, 0.0, 0.0]]]> : tensor<1x1x4xf32>
  %r:2 = tosa.rfft2d %x {local_bound = true} : (tensor<1x1x4xf32>) -> (tensor<1x1x3xf32>, tensor<1x1x3xf32>)
  return %r#0 : tensor<1x1x3xf32>
}

//--- after.mlir
func.func @f() -> tensor<1x1x3xf32> {
  %r = arith.constant dense<[[[1.0, 0.0, -1.0]]]> : tensor<1x1x3xf32>
  return %r : tensor<1x1x3xf32>
}
