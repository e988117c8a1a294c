// pipeline: canonicalize
// upstream-22: 4
// why: CAST rounds to nearest even, unlike arith.fptosi and C, which give 3.
func.func @f() -> tensor<3xi32> {
  %a = "tosa.const"() <{values = dense<3.5> : tensor<3xf32>}> : () -> tensor<3xf32>
  %r = tosa.cast %a : (tensor<3xf32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// RUN: %exits 0 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: 1 case: 1 exact,
