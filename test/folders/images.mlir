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
