// pipeline: canonicalize
// witness: %x = [-0.0, 1.0, 2.0]
// why: The verdict is permitted. The exact result is +0.0 in lane 0 by IEEE 754 and the pseudocode. The TOSA 1.0.1 check (tosa_reference_check_fp) compares by value, so it accepts a zero of either sign.
// upstream-22: returns %x, so -0.0
func.func @f(%x: tensor<3xf32>) -> tensor<3xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<3xf32>}> : () -> tensor<3xf32>
  %r = tosa.add %x, %z : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// RUN: %exits 0 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: 1 case: 1 permitted,
