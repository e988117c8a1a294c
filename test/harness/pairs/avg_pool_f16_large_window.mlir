// The mean of 65,536 ones is 1. The count does not fit f16, so it must not be rounded to f16.

// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: for seed in $(seq 10); do %exits 0 foldcheck compare --seed=$seed before.mlir after.mlir || exit; done > out
// RUN: FileCheck %s < out
// CHECK-COUNT-10: 1 case: 1 exact

//--- before.mlir
func.func @f() -> tensor<1x1x1x1xf16> {
  %x = "tosa.const"() <{values = dense<1.0> : tensor<1x256x256x1xf16>}> : () -> tensor<1x256x256x1xf16>
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %r = tosa.avg_pool2d %x, %zp, %zp {acc_type = f32, kernel = array<i64: 256, 256>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x256x256x1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x1x1xf16>
  return %r : tensor<1x1x1x1xf16>
}

//--- after.mlir
func.func @f() -> tensor<1x1x1x1xf16> {
  %r = "tosa.const"() <{values = dense<1.0> : tensor<1x1x1x1xf16>}> : () -> tensor<1x1x1x1xf16>
  return %r : tensor<1x1x1x1xf16>
}
