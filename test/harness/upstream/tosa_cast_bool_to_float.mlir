// pipeline: canonicalize
// right: 1.0. TOSA CAST maps true to 1.0.
// upstream-22: -1.0
func.func @f() -> tensor<3xf32> {
  %a = "tosa.const"() <{values = dense<true> : tensor<3xi1>}> : () -> tensor<3xi1>
  %r = tosa.cast %a : (tensor<3xi1>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// RUN: %exits 1 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: expected 1.0 (0x3F800000)
// CHECK: folded -1.0 (0xBF800000)
