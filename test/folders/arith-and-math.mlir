// RUN: foldcheck-opt --allow-unregistered-dialect --fold-exact %s \
// RUN:   | foldcheck-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @divisions
// CHECK-NEXT: dense<[3, -3, -3]>
// CHECK-NEXT: dense<[4, -3, -3]>
// CHECK-NEXT: dense<[3, -4, -4]>
// CHECK-NEXT: dense<[1, -1, 1]>
// CHECK-NEXT: dense<[4, 125, 1]>
!v = vector<3xi8>
func.func @divisions() -> (!v, !v, !v, !v, !v) {
  %a = arith.constant dense<[7, -7, 7]> : !v
  %b = arith.constant dense<[2, 2, -2]> : !v
  %0 = arith.divsi %a, %b : !v
  %1 = arith.ceildivsi %a, %b : !v
  %2 = arith.floordivsi %a, %b : !v
  %3 = arith.remsi %a, %b : !v
  %4 = arith.ceildivui %a, %b : !v
  return %0, %1, %2, %3, %4 : !v, !v, !v, !v, !v
}

// CHECK-LABEL: @remainder_of_the_minimum
// CHECK-NEXT: arith.constant 0 : i64
// CHECK-NEXT: return
func.func @remainder_of_the_minimum() -> i64 {
  %min = arith.constant -9223372036854775808 : i64
  %minus = arith.constant -1 : i64
  %r = arith.remsi %min, %minus : i64
  return %r : i64
}

// Upstream's own folder gives 0 for the difference.
// CHECK-LABEL: @undefined_ops_stay
// CHECK: arith.divsi
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.divui
// CHECK-NEXT: math.ipowi
func.func @undefined_ops_stay() -> (i64, i64, i64) {
  %min = arith.constant -9223372036854775808 : i64
  %minus = arith.constant -1 : i64
  %zero = arith.constant 0 : i64
  %r = arith.divsi %min, %minus : i64
  %0 = arith.subi %r, %r : i64
  %1 = arith.divui %min, %zero : i64
  %2 = math.ipowi %zero, %minus : i64
  return %0, %1, %2 : i64, i64, i64
}

// CHECK-LABEL: @extended
// CHECK-NEXT: arith.constant -2 : i64
// CHECK-NEXT: arith.constant true
// CHECK-NEXT: arith.constant -2 : i64
// CHECK-NEXT: arith.constant 0 : i64
func.func @extended() -> (i64, i1, i64, i64) {
  %a = arith.constant -1 : i64
  %sum, %carry = arith.addui_extended %a, %a : i64, i1
  %u:2 = arith.mului_extended %a, %a : i64
  %s:2 = arith.mulsi_extended %a, %a : i64
  return %sum, %carry, %u#1, %s#1 : i64, i1, i64, i64
}

// CHECK-LABEL: @bit_counts
// CHECK-NEXT: dense<[7, 3, 0]>
// CHECK-NEXT: dense<[7, 2, 0]>
// CHECK-NEXT: dense<[0, 2, 7]>
// CHECK-NEXT: dense<[1, 0, -1]>
!w = tensor<3xi7>
func.func @bit_counts() -> (!w, !w, !w, !w) {
  %a = arith.constant dense<[0, 12, -1]> : !w
  %n = arith.constant dense<[0, -1, -3]> : !w
  %0 = math.ctlz %a : !w
  %1 = math.cttz %a : !w
  %2 = math.ctpop %a : !w
  %3 = math.ipowi %a, %n : !w
  return %0, %1, %2, %3 : !w, !w, !w, !w
}

// CHECK-LABEL: @zeros_and_nans
// CHECK-NEXT: dense<[0.000000e+00, 0x7FC00000]>
// CHECK-NEXT: dense<[-0.000000e+00, 1.000000e+00]>
// CHECK-NEXT: dense<[0.000000e+00, 0x7F800001]>
// CHECK-NEXT: dense<[false, true]>
!f = tensor<2xf32>
func.func @zeros_and_nans() -> (!f, !f, !f, tensor<2xi1>) {
  %a = arith.constant dense<[-0.0, 0xFF800001]> : !f
  %b = arith.constant dense<[0.0, 1.0]> : !f
  %0 = arith.maximumf %a, %b : !f
  %1 = arith.minnumf %b, %a : !f
  %2 = arith.negf %a : !f
  %3 = arith.cmpf ult, %a, %b : !f
  return %0, %1, %2, %3 : !f, !f, !f, tensor<2xi1>
}

// 4097 * 4097 is a tie, and the tiny addend decides it.
// CHECK-LABEL: @fma_rounds_once
// CHECK-NEXT: arith.constant 16785410 : i32
func.func @fma_rounds_once() -> i32 {
  %a = arith.constant 4097.0 : f32
  %tiny = arith.constant 1.0e-30 : f32
  %f = math.fma %a, %a, %tiny : f32
  %0 = arith.fptosi %f : f32 to i32
  return %0 : i32
}

// e, ln 2 and sin 1, to the nearest double.
// CHECK-LABEL: @inexact_f64
// CHECK-NEXT: arith.constant 2.7182818284590451 : f64
// CHECK-NEXT: arith.constant 0.69314718055994529 : f64
// CHECK-NEXT: arith.constant 0.8414709848078965 : f64
func.func @inexact_f64() -> (f64, f64, f64) {
  %one = arith.constant 1.0 : f64
  %0 = math.exp %one : f64
  %1 = math.log1p %one : f64
  %2 = math.sin %one : f64
  return %0, %1, %2 : f64, f64, f64
}

// 17 * 17 = 289 is a tie in bf16. So is 2^-134, between 0 and the least value.
// CHECK-LABEL: @exact_cases
// CHECK-NEXT: dense<[8.000000e+00, 2.880000e+02, 0.000000e+00]>
// CHECK-NEXT: arith.constant 3.000000e+00 : f64
// CHECK-NEXT: arith.constant -1.000000e+00 : f32
func.func @exact_cases() -> (tensor<3xbf16>, f64, f32) {
  %x = arith.constant dense<[2.0, 17.0, 2.0]> : tensor<3xbf16>
  %y = arith.constant dense<[3.0, 2.0, -134.0]> : tensor<3xbf16>
  %eight = arith.constant 8.0 : f64
  %minus = arith.constant -1.0 : f32
  %odd = arith.constant 9223372036854775807 : i64
  %0 = math.powf %x, %y : tensor<3xbf16>
  %1 = math.log2 %eight : f64
  %2 = math.fpowi %minus, %odd : f32, i64
  return %0, %1, %2 : tensor<3xbf16>, f64, f32
}

// The sigmoid of 2^-52 is within 2^-161 of a tie.
// CHECK-LABEL: @hard_rounding_stays
// CHECK: tosa.sigmoid
func.func @hard_rounding_stays() -> tensor<f64> {
  %a = arith.constant dense<0x3CB0000000000000> : tensor<f64>
  %0 = tosa.sigmoid %a : (tensor<f64>) -> tensor<f64>
  return %0 : tensor<f64>
}

// Rounding toward zero never overflows, even where there is no infinity.
// CHECK-LABEL: @truncate_past_the_largest
// CHECK: arith.constant -7.500000e+00 : f6E2M3FN
func.func @truncate_past_the_largest() -> f6E2M3FN {
  %a = arith.constant -9.5 : f16
  %r = arith.truncf %a toward_zero : f16 to f6E2M3FN
  return %r : f6E2M3FN
}

// CHECK-LABEL: @round_up_to_the_least_scale
// CHECK: arith.constant 5.877470e-39 : f8E8M0FNU
func.func @round_up_to_the_least_scale() -> f8E8M0FNU {
  %a = arith.constant 5.0e-39 : f32
  %r = arith.truncf %a : f32 to f8E8M0FNU
  return %r : f8E8M0FNU
}

// Both are exact ties: 97.65625 goes down to even, and 3375 up.
// CHECK-LABEL: @fractional_power_on_a_tie
// CHECK-NEXT: dense<[9.762500e+01, 3.376000e+03]>
// CHECK-NEXT: return
func.func @fractional_power_on_a_tie() -> tensor<2xf16> {
  %base = arith.constant dense<[6.25, 225.0]> : tensor<2xf16>
  %exponent = arith.constant dense<[2.5, 1.5]> : tensor<2xf16>
  %0 = math.powf %base, %exponent : tensor<2xf16>
  return %0 : tensor<2xf16>
}
