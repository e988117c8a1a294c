// pipeline: canonicalize
// right: 630. TOSA MUL casts both i8 operands to i32 before it multiplies.
// upstream-22: 118 (the product is taken in 8 bits); also i16: 1200*900 gives 31424, and i8: -3*7 gives 235
func.func @f() -> tensor<3xi32> {
  %a = "tosa.const"() <{values = dense<90> : tensor<3xi8>}> : () -> tensor<3xi8>
  %b = "tosa.const"() <{values = dense<7> : tensor<3xi8>}> : () -> tensor<3xi8>
  %r_shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %r_shift : (tensor<3xi8>, tensor<3xi8>, tensor<1xi8>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// RUN: %exits 1 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: error: wrong fold of tosa.mul (i8, i8) -> i32
// CHECK: operands [0]: 90, 7, shift 0
// CHECK: expected 630 (0x00000276) TOSA 1.0 MUL
// CHECK: folded 118 (0x00000076) 3 of 3 elements differ
// CHECK: spec scope
// CHECK: reproduce mlir-opt --canonicalize
