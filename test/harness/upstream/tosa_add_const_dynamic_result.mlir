// pipeline: canonicalize
// right: any valid IR with the same result; the input verifies.
// upstream-22: exit 0, but it prints a dense constant with a non-static type, which mlir-opt then refuses to parse (sub and greater do the same)
func.func @f() -> tensor<?xi32> {
  %a = "tosa.const"() <{values = dense<3> : tensor<3xi32>}> : () -> tensor<3xi32>
  %b = "tosa.const"() <{values = dense<5> : tensor<3xi32>}> : () -> tensor<3xi32>
  %r = tosa.add %a, %b : (tensor<3xi32>, tensor<3xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// RUN: %exits 1 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: error: invalid IR from tosa.add
// CHECK: cause a constant has the non-static type tensor<?xi32>
// CHECK: dialect scope
