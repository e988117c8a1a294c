// RUN: foldcheck-opt --allow-unregistered-dialect --fold-exact %s \
// RUN:   | foldcheck-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @sum_keeps_index_order
// CHECK-NEXT{LITERAL}: dense<[[1266679808], [1266679809], [0]]>
func.func @sum_keeps_index_order() -> tensor<3x1xi32> {
  // 2^24, 2^24 + 2 and +0.0.
  %a = arith.constant dense<[[16777216.0, 1.0, 1.0], [1.0, 1.0, 16777216.0], [-0.0, -0.0, -0.0]]> : tensor<3x3xf32>
  %s = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<3x3xf32>) -> tensor<3x1xf32>
  %0 = arith.bitcast %s : tensor<3x1xf32> to tensor<3x1xi32>
  return %0 : tensor<3x1xi32>
}

// bf16 accumulates in f32. f16 does not, and sticks at 2048.
// CHECK-LABEL: @splats
// CHECK-NEXT: dense<3.000000e+02> : tensor<1xbf16>
// CHECK-NEXT: dense<2.048000e+03> : tensor<1x4000000000xf16>
// CHECK-NEXT: dense<-2000000000> : tensor<1xi32>
func.func @splats() -> (tensor<1xbf16>, tensor<1x4000000000xf16>, tensor<1xi32>) {
  %a = arith.constant dense<1.0> : tensor<300xbf16>
  %b = arith.constant dense<1.0> : tensor<1000000000x4000000000xf16>
  %c = arith.constant dense<-2> : tensor<1000000000xi32>
  %0 = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<300xbf16>) -> tensor<1xbf16>
  %1 = tosa.reduce_sum %b {axis = 0 : i32} : (tensor<1000000000x4000000000xf16>) -> tensor<1x4000000000xf16>
  %2 = tosa.reduce_sum %c {axis = 0 : i32} : (tensor<1000000000xi32>) -> tensor<1xi32>
  return %0, %1, %2 : tensor<1xbf16>, tensor<1x4000000000xf16>, tensor<1xi32>
}

// CHECK-LABEL: @partial_sum_overflows
// CHECK: tosa.reduce_sum
func.func @partial_sum_overflows() -> tensor<1xi32> {
  %a = arith.constant dense<[2147483647, 1, -1]> : tensor<3xi32>
  %0 = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<3xi32>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}

// CHECK-LABEL: @nan_modes
// CHECK-NEXT: dense<[1, 0, 0]>
// CHECK-NEXT: dense<[2, 1, 0]>
// CHECK-NEXT{LITERAL}: dense<[[1.000000e+00], [0xFC00], [0x7E00]]>
func.func @nan_modes() -> (tensor<3xi32>, tensor<3xi32>, tensor<3x1xf16>) {
  %a = arith.constant dense<[[1.0, 0x7E00, 3.0], [0x7E00, 0xFC00, 0xFC00], [0x7E01, 0x7E01, 0x7E01]]> : tensor<3x3xf16>
  %0 = tosa.argmax %a {axis = 1 : i32} : (tensor<3x3xf16>) -> tensor<3xi32>
  %1 = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<3x3xf16>) -> tensor<3xi32>
  %2 = tosa.reduce_min %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<3x3xf16>) -> tensor<3x1xf16>
  return %0, %1, %2 : tensor<3xi32>, tensor<3xi32>, tensor<3x1xf16>
}

// CHECK-LABEL: @booleans_and_products
// CHECK-NEXT{LITERAL}: dense<[[true, false, false]]>
// CHECK-NEXT{LITERAL}: dense<[[true, true, false]]>
// CHECK-NEXT: dense<44>
func.func @booleans_and_products() -> (tensor<1x3xi1>, tensor<1x3xi1>, tensor<1xi8>) {
  %p = arith.constant dense<[[true, true, false], [true, false, false]]> : tensor<2x3xi1>
  %a = arith.constant dense<[100, 3]> : tensor<2xi8>
  %0 = tosa.reduce_all %p {axis = 0 : i32} : (tensor<2x3xi1>) -> tensor<1x3xi1>
  %1 = tosa.reduce_any %p {axis = 0 : i32} : (tensor<2x3xi1>) -> tensor<1x3xi1>
  %2 = tosa.reduce_product %a {axis = 0 : i32} : (tensor<2xi8>) -> tensor<1xi8>
  return %0, %1, %2 : tensor<1x3xi1>, tensor<1x3xi1>, tensor<1xi8>
}

// The first two factors alone would underflow.
// CHECK-LABEL: @product_keeps_its_exponent
// CHECK-NEXT: dense<1.000000e+00> : tensor<1xf16>
func.func @product_keeps_its_exponent() -> tensor<1xf16> {
  %x = arith.constant dense<[0x0400, 0x0400, 16384.0, 16384.0]> : tensor<4xf16>
  %0 = tosa.reduce_product %x {axis = 0 : i32} : (tensor<4xf16>) -> tensor<1xf16>
  return %0 : tensor<1xf16>
}
