// pipeline: canonicalize
// upstream-22: -2147483596
// why: The overflow breaks a REQUIRE, so the result is unpredictable.
func.func @f() -> tensor<3xi32> {
  %a = "tosa.const"() <{values = dense<2147483600> : tensor<3xi32>}> : () -> tensor<3xi32>
  %b = "tosa.const"() <{values = dense<100> : tensor<3xi32>}> : () -> tensor<3xi32>
  %r = tosa.add %a, %b : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// RUN: %exits 3 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: 1 case: 1 undefined,
