// pipeline: canonicalize
// witness: %x = [-128, 5, 127]
// right: [-127, 5, 127]. TOSA NEGATE works in i32 and clips, so -128 -> 127 -> -127.
// upstream-22: returns %x, so [-128, 5, 127] (the i16 form folds the same way)
func.func @f(%x: tensor<3xi8>) -> tensor<3xi8> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %a = tosa.negate %x, %z, %z : (tensor<3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xi8>
  %r = tosa.negate %a, %z, %z : (tensor<3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xi8>
  return %r : tensor<3xi8>
}

// RUN: %exits 1 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: expected -127 (0x81)
// CHECK: folded -128 (0x80)
