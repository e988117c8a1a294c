// RUN: foldcheck-opt --allow-unregistered-dialect --fold-exact %s \
// RUN:   | foldcheck-opt --allow-unregistered-dialect | FileCheck %s

// Padding is not counted. The reciprocal is just over a half, so ties go outward.
// CHECK-LABEL: @pooling
// CHECK-NEXT{LITERAL}: dense<[[[[1], [2], [-2]]]]>
// CHECK-NEXT{LITERAL}: dense<[[[[1], [2], [2]]]]>
func.func @pooling() -> (tensor<1x1x3x1xi8>, tensor<1x1x3x1xi8>) {
  %x = arith.constant dense<[[[[1], [2], [-5]]]]> : tensor<1x1x3x1xi8>
  %z = arith.constant dense<0> : tensor<1xi8>
  %0 = tosa.avg_pool2d %x, %z, %z {kernel = array<i64: 1, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 0>, acc_type = i32} : (tensor<1x1x3x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x3x1xi8>
  %1 = tosa.max_pool2d %x {kernel = array<i64: 1, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 0>} : (tensor<1x1x3x1xi8>) -> tensor<1x1x3x1xi8>
  return %0, %1 : tensor<1x1x3x1xi8>, tensor<1x1x3x1xi8>
}

// An integer result is scaled by the numerators, here 1 and 4.
// CHECK-LABEL: @resize
// CHECK-NEXT{LITERAL}: dense<[[[[40], [50], [60], [70], [80]]]]>
// CHECK-NEXT{LITERAL}: dense<[[[[10], [10], [20], [20], [20]]]]>
// CHECK-NEXT{LITERAL}: dense<[[[[1.000000e+01], [1.250000e+01], [1.500000e+01], [1.750000e+01], [2.000000e+01]]]]>
func.func @resize() -> (tensor<1x1x5x1xi32>, tensor<1x1x5x1xi8>, tensor<1x1x5x1xf32>) {
  %x = arith.constant dense<[[[[10], [20]]]]> : tensor<1x1x2x1xi8>
  %f = arith.constant dense<[[[[10.0], [20.0]]]]> : tensor<1x1x2x1xf32>
  %scale = tosa.const_shape {values = dense<[1, 1, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %z = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %x, %scale, %z, %z {mode = BILINEAR} : (tensor<1x1x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x5x1xi32>
  %1 = tosa.resize %x, %scale, %z, %z {mode = NEAREST_NEIGHBOR} : (tensor<1x1x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x5x1xi8>
  %2 = tosa.resize %f, %scale, %z, %z {mode = BILINEAR} : (tensor<1x1x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x5x1xf32>
  return %0, %1, %2 : tensor<1x1x5x1xi32>, tensor<1x1x5x1xi8>, tensor<1x1x5x1xf32>
}

// There is no room for the scale.
// CHECK-LABEL: @bilinear_without_widening
// CHECK: tosa.resize
func.func @bilinear_without_widening() -> tensor<1x1x3x1xi8> {
  %x = arith.constant dense<[[[[10], [20]]]]> : tensor<1x1x2x1xi8>
  %scale = tosa.const_shape {values = dense<[1, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %z = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %x, %scale, %z, %z {mode = BILINEAR} : (tensor<1x1x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x3x1xi8>
  return %0 : tensor<1x1x3x1xi8>
}

// The count, 65,536, does not fit f16.
// CHECK-LABEL: @mean_of_a_large_window
// CHECK-NEXT: dense<1.000000e+00> : tensor<1x1x1x1xf16>
func.func @mean_of_a_large_window() -> tensor<1x1x1x1xf16> {
  %x = arith.constant dense<1.0> : tensor<1x256x256x1xf16>
  %z = arith.constant dense<0.0> : tensor<1xf16>
  %0 = tosa.avg_pool2d %x, %z, %z {kernel = array<i64: 256, 256>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, acc_type = f32} : (tensor<1x256x256x1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x1x1xf16>
  return %0 : tensor<1x1x1x1xf16>
}

// 1023 / 2047 is under a half, though not in bf16.
// CHECK-LABEL: @nearest_by_the_exact_distance
// CHECK-NEXT: dense<1.000000e+00> : tensor<1x1x1x1xbf16>
func.func @nearest_by_the_exact_distance() -> tensor<1x1x1x1xbf16> {
  %x = arith.constant dense<[[[[1.0], [128.0]]]]> : tensor<1x1x2x1xbf16>
  %scale = tosa.const_shape {values = dense<[1, 1, 2047, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[0, 1023]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[0, -1024]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %x, %scale, %offset, %border {mode = NEAREST_NEIGHBOR} : (tensor<1x1x2x1xbf16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x1x1xbf16>
  return %0 : tensor<1x1x1x1xbf16>
}
