// TOSA rounds first and tests the range after: 449 becomes 448, never NaN.

// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: for seed in $(seq 10); do %exits 1 foldcheck compare --seed=$seed before.mlir after.mlir || exit; done > out
// RUN: FileCheck %s < out
// CHECK-COUNT-10: 1 case: 1 wrong

//--- before.mlir
func.func @f() -> tensor<1xf8E4M3FN> {
  %x = "tosa.const"() <{values = dense<449.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.cast %x : (tensor<1xf32>) -> tensor<1xf8E4M3FN>
  return %r : tensor<1xf8E4M3FN>
}

//--- after.mlir
func.func @f() -> tensor<1xf8E4M3FN> {
  %r = "tosa.const"() <{values = dense<0x7F> : tensor<1xf8E4M3FN>}> : () -> tensor<1xf8E4M3FN>
  return %r : tensor<1xf8E4M3FN>
}
