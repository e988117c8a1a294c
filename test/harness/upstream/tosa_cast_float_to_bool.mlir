// pipeline: canonicalize
// right: true. TOSA CAST to bool is (in != 0).
// upstream-22: false (0.25 also gives false; -6.0 gives true)
func.func @f() -> tensor<3xi1> {
  %a = "tosa.const"() <{values = dense<6.0> : tensor<3xf32>}> : () -> tensor<3xf32>
  %r = tosa.cast %a : (tensor<3xf32>) -> tensor<3xi1>
  return %r : tensor<3xi1>
}

// RUN: %exits 1 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: expected true
// CHECK: folded false
