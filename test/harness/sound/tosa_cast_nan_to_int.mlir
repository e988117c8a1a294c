// pipeline: canonicalize
// upstream-22: 0
// why: CAST of NaN to an integer is unpredictable.
func.func @f() -> tensor<3xi32> {
  %a = "tosa.const"() <{values = dense<0x7FC00000> : tensor<3xf32>}> : () -> tensor<3xf32>
  %r = tosa.cast %a : (tensor<3xf32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// RUN: %exits 3 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: 1 case: 1 undefined,
