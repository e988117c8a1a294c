// pipeline: canonicalize
// witness: %x = [NaN, +inf, 1.0]
// right: [NaN, NaN, 0.0]. TOSA 1.0.1 MUL: a NaN input, and infinity times zero, must give NaN.
// upstream-22: constant 0.0 in every lane
func.func @f(%x: tensor<3xf32>) -> tensor<3xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<3xf32>}> : () -> tensor<3xf32>
  %r_shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %x, %z, %r_shift : (tensor<3xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// RUN: %exits 1 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: expected nan
// CHECK: folded 0.0 (0x00000000)
