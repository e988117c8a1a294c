// RUN: foldcheck-opt --allow-unregistered-dialect --fold-exact %s \
// RUN:   | foldcheck-opt --allow-unregistered-dialect | FileCheck %s

// Less its zero point, the first matrix is [[0, 1], [2, 3]].
// CHECK-LABEL: @matmul
// CHECK-NEXT{LITERAL}: dense<[[[7, 8], [31, 36]]]>
func.func @matmul() -> tensor<1x2x2xi32> {
  %a = arith.constant dense<[[[1, 2], [3, 4]]]> : tensor<1x2x2xi8>
  %b = arith.constant dense<[[[5, 6], [7, 8]]]> : tensor<1x2x2xi8>
  %one = arith.constant dense<1> : tensor<1xi8>
  %zero = arith.constant dense<0> : tensor<1xi8>
  %0 = tosa.matmul %a, %b, %one, %zero : (tensor<1x2x2xi8>, tensor<1x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// The row is [0, 1, 2] less its zero point, and padding adds nothing.
// CHECK-LABEL: @convolutions
// CHECK-NEXT{LITERAL}: dense<[[[[100], [101], [112]]]]>
// CHECK-NEXT{LITERAL}: dense<[[[[100], [100], [110], [101], [120], [102]]]]>
// CHECK-NEXT{LITERAL}: dense<[[[[100, 100], [110, 101], [120, 102]]]]>
func.func @convolutions() -> (tensor<1x1x3x1xi32>, tensor<1x1x6x1xi32>, tensor<1x1x3x2xi32>) {
  %x = arith.constant dense<[[[[1], [2], [3]]]]> : tensor<1x1x3x1xi8>
  %w = arith.constant dense<[[[[10], [1]]]]> : tensor<1x1x2x1xi8>
  %d = arith.constant dense<[[[[10, 1]]]]> : tensor<1x1x1x2xi8>
  %bias = arith.constant dense<100> : tensor<1xi32>
  %one = arith.constant dense<1> : tensor<1xi8>
  %zero = arith.constant dense<0> : tensor<1xi8>
  %0 = tosa.conv2d %x, %w, %bias, %one, %zero {pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32} : (tensor<1x1x3x1xi8>, tensor<1x1x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x3x1xi32>
  %1 = tosa.transpose_conv2d %x, %w, %bias, %one, %zero {out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>, acc_type = i32} : (tensor<1x1x3x1xi8>, tensor<1x1x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x6x1xi32>
  %2 = tosa.depthwise_conv2d %x, %d, %bias, %one, %zero {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32} : (tensor<1x1x3x1xi8>, tensor<1x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x3x2xi32>
  return %0, %1, %2 : tensor<1x1x3x1xi32>, tensor<1x1x6x1xi32>, tensor<1x1x3x2xi32>
}

// 2048 + 1 + 1 sticks in f16. The infinite weight meets only padding.
// CHECK-LABEL: @accumulator_types
// CHECK-NEXT: dense<2.048000e+03>
// CHECK-NEXT: dense<2.050000e+03>
func.func @accumulator_types() -> (tensor<1x1x1x1x1xf16>, tensor<1x1x1x1x1xf16>) {
  %x = arith.constant dense<1.0> : tensor<1x3x1x1x1xf16>
  %w = arith.constant dense<[[[[[2048.0]]], [[[1.0]]], [[[1.0]]], [[[0x7C00]]]]]> : tensor<1x4x1x1x1xf16>
  %z = arith.constant dense<0.0> : tensor<1xf16>
  %0 = tosa.conv3d %x, %w, %z, %z, %z {pad = array<i64: 0, 1, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>, dilation = array<i64: 1, 1, 1>, acc_type = f16} : (tensor<1x3x1x1x1xf16>, tensor<1x4x1x1x1xf16>, tensor<1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x1x1x1xf16>
  %1 = tosa.conv3d %x, %w, %z, %z, %z {pad = array<i64: 0, 1, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>, dilation = array<i64: 1, 1, 1>, acc_type = f32} : (tensor<1x3x1x1x1xf16>, tensor<1x4x1x1x1xf16>, tensor<1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x1x1x1xf16>
  return %0, %1 : tensor<1x1x1x1x1xf16>, tensor<1x1x1x1x1xf16>
}

// In f32, pi is 8.742278e-8 too large. fft2d keeps that sine; rfft2d skips it.
// CHECK-LABEL: @fourier
// CHECK-NEXT{LITERAL}: dense<[[[4.000000e+00, 2.000000e+00]]]>
// CHECK-NEXT{LITERAL}: dense<[[[0.000000e+00, 8.74227765E-8]]]>
// CHECK-NEXT{LITERAL}: dense<[[[4.000000e+00, 2.000000e+00]]]>
// CHECK-NEXT: dense<0.000000e+00>
func.func @fourier() -> (tensor<1x1x2xf32>, tensor<1x1x2xf32>, tensor<1x1x2xf32>, tensor<1x1x2xf32>) {
  %re = arith.constant dense<[[[3.0, 1.0]]]> : tensor<1x1x2xf32>
  %im = arith.constant dense<0.0> : tensor<1x1x2xf32>
  %0, %1 = tosa.fft2d %re, %im {inverse = false} : (tensor<1x1x2xf32>, tensor<1x1x2xf32>) -> (tensor<1x1x2xf32>, tensor<1x1x2xf32>)
  %2, %3 = tosa.rfft2d %re : (tensor<1x1x2xf32>) -> (tensor<1x1x2xf32>, tensor<1x1x2xf32>)
  return %0, %1, %2, %3 : tensor<1x1x2xf32>, tensor<1x1x2xf32>, tensor<1x1x2xf32>, tensor<1x1x2xf32>
}

// A local bound leaves no room for the cosine of a rounded right angle.
// CHECK-LABEL: @exact_roots_under_a_local_bound
// CHECK-NEXT{LITERAL}: dense<[[[1.000000e+00, 0.000000e+00, -1.000000e+00]]]>
func.func @exact_roots_under_a_local_bound() -> tensor<1x1x3xf32> {
  %x = arith.constant dense<[[[0.0, 1.0, 0.0, 0.0]]]> : tensor<1x1x4xf32>
  %0:2 = tosa.rfft2d %x {local_bound = true} : (tensor<1x1x4xf32>) -> (tensor<1x1x3xf32>, tensor<1x1x3xf32>)
  return %0#0 : tensor<1x1x3xf32>
}
