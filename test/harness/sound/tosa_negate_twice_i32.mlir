// pipeline: canonicalize
// upstream-22: returns %x
// why: For i32 the accumulator is i32 too, so negating INT_MIN breaks a REQUIRE. The i8 and i16 forms are wrong.
func.func @f(%x: tensor<3xi32>) -> tensor<3xi32> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a = tosa.negate %x, %z, %z : (tensor<3xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
  %r = tosa.negate %a, %z, %z : (tensor<3xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// RUN: %exits 0 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: 1 case: 1 exact,
