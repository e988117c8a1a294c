// RUN: foldcheck-opt --allow-unregistered-dialect --fold-exact %s \
// RUN:   | foldcheck-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @right_shifts
// CHECK-NEXT: dense<[2, -3, -1, 0]>
// CHECK-NEXT: dense<[3, -2, 0, 1]>
// CHECK-NEXT: dense<[2, 125, 127, 0]>
// CHECK-NEXT: dense<[10, -10, -2, -128]>
func.func @right_shifts() -> (tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>) {
  %a = arith.constant dense<[5, -5, -1, 127]> : tensor<4xi8>
  %n = arith.constant dense<[1, 1, 1, 7]> : tensor<4xi8>
  %0 = tosa.arithmetic_right_shift %a, %n {round = false} : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %1 = tosa.arithmetic_right_shift %a, %n {round = true} : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %2 = tosa.logical_right_shift %a, %n : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %3 = tosa.logical_left_shift %a, %n : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  return %0, %1, %2, %3 : tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>
}

// CHECK-LABEL: @negate_saturates_around_zero_points
// CHECK-NEXT: dense<[-12, 126, -128]>
func.func @negate_saturates_around_zero_points() -> tensor<3xi8> {
  %a = arith.constant dense<[10, -128, 127]> : tensor<3xi8>
  %in = arith.constant dense<3> : tensor<1xi8>
  %out = arith.constant dense<-5> : tensor<1xi8>
  %0 = tosa.negate %a, %in, %out : (tensor<3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3xi8>
  return %0 : tensor<3xi8>
}

// The sum of the product and the rounding term needs 65 bits.
// CHECK-LABEL: @mul_largest_shift
// CHECK-NEXT: dense<1>
func.func @mul_largest_shift() -> tensor<1xi32> {
  %a = arith.constant dense<-2147483648> : tensor<1xi32>
  %s = arith.constant dense<63> : tensor<1xi8>
  %0 = tosa.mul %a, %a, %s : (tensor<1xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}

// CHECK-LABEL: @unpredictable_ops_stay
// CHECK: tosa.abs
// CHECK-NEXT: tosa.intdiv
// CHECK-NEXT: tosa.logical_left_shift
func.func @unpredictable_ops_stay() -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) {
  %a = arith.constant dense<[1, -2147483648]> : tensor<2xi32>
  %b = arith.constant dense<[1, -1]> : tensor<2xi32>
  %0 = tosa.abs %a : (tensor<2xi32>) -> tensor<2xi32>
  %1 = tosa.intdiv %a, %b : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %2 = tosa.logical_left_shift %a, %b : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0, %1, %2 : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
}

// CHECK-LABEL: @nan_modes_and_zero_ties
// CHECK-NEXT: dense<[0x7FC00000, -0.000000e+00]>
// CHECK-NEXT: dense<[1.000000e+00, 0.000000e+00]>
// CHECK-NEXT: dense<[-2.000000e+00, -0.000000e+00]>
func.func @nan_modes_and_zero_ties() -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %a = arith.constant dense<[0xFFC00123, -0.0]> : tensor<2xf32>
  %b = arith.constant dense<[1.0, 0.0]> : tensor<2xf32>
  %0 = tosa.maximum %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.minimum %a, %b {nan_mode = IGNORE} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %2 = tosa.clamp %a {min_val = -2.0 : f32, max_val = 2.0 : f32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<2xf32>
  return %0, %1, %2 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: @unsigned_and_odd_widths
// CHECK-NEXT: dense<[true, false]>
// CHECK-NEXT: dense<[47, 0]> : tensor<2xi48>
func.func @unsigned_and_odd_widths() -> (tensor<2xi1>, tensor<2xi48>) {
  %a = "tosa.const"() <{values = dense<[200, 0]> : tensor<2xui8>}> : () -> tensor<2xui8>
  %b = "tosa.const"() <{values = dense<1> : tensor<2xui8>}> : () -> tensor<2xui8>
  %c = arith.constant dense<[1, -1]> : tensor<2xi48>
  %0 = tosa.greater %a, %b : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xi1>
  %1 = tosa.clz %c : (tensor<2xi48>) -> tensor<2xi48>
  return %0, %1 : tensor<2xi1>, tensor<2xi48>
}

// CHECK-LABEL: @select_broadcasts_and_keeps_nan_bits
// CHECK-NEXT{LITERAL}: dense<[[0xFF800001, 2.000000e+00], [3.000000e+00, 3.000000e+00]]>
func.func @select_broadcasts_and_keeps_nan_bits() -> tensor<2x2xf32> {
  %p = arith.constant dense<[[true], [false]]> : tensor<2x1xi1>
  %a = arith.constant dense<[[0xFF800001, 2.0]]> : tensor<1x2xf32>
  %b = arith.constant dense<3.0> : tensor<1x1xf32>
  %0 = tosa.select %p, %a, %b : (tensor<2x1xi1>, tensor<1x2xf32>, tensor<1x1xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}
