// A frequent fault (mul by zero) does not hide another in the same graph, and
// each ends with the fewest ops and elements that it needs.

// RUN: %exits 1 foldcheck reduce --pipeline=canonicalize %s -o %t
// RUN: FileCheck %s --input-file=%t
// RUN: %exits 1 foldcheck replay %t

// CHECK:      signature: tosa.mul-float-arg-nan-wrong
// CHECK:      {{^}}func.func @f(%arg0: tensor<1xf32> {foldcheck.input
// CHECK-NEXT: tosa.const
// CHECK-NEXT: tosa.const
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: return

// CHECK:      signature: tosa.negate+tosa.negate-narrow-int-arg-wrong
// CHECK:      {{^}}func.func @f(%arg0: tensor<1xi8> {foldcheck.input = dense<-128> : tensor<1xi8>})
// CHECK-NEXT: tosa.const
// CHECK-NEXT: tosa.negate
// CHECK-NEXT: tosa.negate
// CHECK-NEXT: return

func.func @f(%x: tensor<?x5xi8>, %y: tensor<3x5xf16>) -> tensor<5x3xf16> {
  %zp = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<3x5xf16>}> : () -> tensor<3x5xf16>
  %flipped = tosa.reverse %x {axis = 1 : i32} : (tensor<?x5xi8>) -> tensor<?x5xi8>
  %once = tosa.negate %flipped, %zp, %zp : (tensor<?x5xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<?x5xi8>
  %twice = tosa.negate %once, %zp, %zp : (tensor<?x5xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<?x5xi8>
  %float = tosa.cast %twice : (tensor<?x5xi8>) -> tensor<?x5xf16>
  %nothing = tosa.mul %y, %zero, %zp : (tensor<3x5xf16>, tensor<3x5xf16>, tensor<1xi8>) -> tensor<3x5xf16>
  %most = tosa.maximum %float, %nothing : (tensor<?x5xf16>, tensor<3x5xf16>) -> tensor<3x5xf16>
  %r = tosa.transpose %most {perms = array<i32: 1, 0>} : (tensor<3x5xf16>) -> tensor<5x3xf16>
  return %r : tensor<5x3xf16>
}
