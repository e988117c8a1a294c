// pipeline: canonicalize
// right: true, since 210 > 9 as ui8.
// upstream-22: false (signed compare)
func.func @f() -> tensor<3xi1> {
  %a = "tosa.const"() <{values = dense<210> : tensor<3xui8>}> : () -> tensor<3xui8>
  %b = "tosa.const"() <{values = dense<9> : tensor<3xui8>}> : () -> tensor<3xui8>
  %r = tosa.greater %a, %b : (tensor<3xui8>, tensor<3xui8>) -> tensor<3xi1>
  return %r : tensor<3xi1>
}

// RUN: %exits 1 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: operands [0]: 210, 9
// CHECK: expected true
// CHECK: dialect scope
