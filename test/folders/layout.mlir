// RUN: foldcheck-opt --allow-unregistered-dialect --fold-exact %s \
// RUN:   | foldcheck-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @views
// CHECK-NEXT{LITERAL}: dense<[[1, 4], [2, 5], [3, 6]]>
// CHECK-NEXT{LITERAL}: dense<[[3, 2, 1], [6, 5, 4]]>
// CHECK-NEXT{LITERAL}: dense<[[5, 6]]>
// CHECK-NEXT{LITERAL}: dense<[[1, 2], [3, 4], [5, 6]]>
// CHECK-NEXT{LITERAL}: dense<[[5, 6, 5, 6]]>
func.func @views() -> (tensor<3x2xi24>, tensor<2x3xi24>, tensor<1x2xi24>, tensor<3x2xi24>, tensor<1x4xi24>) {
  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi24>
  %ones = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %row = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %pairs = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x3xi24>) -> tensor<3x2xi24>
  %1 = tosa.reverse %a {axis = 1 : i32} : (tensor<2x3xi24>) -> tensor<2x3xi24>
  %2 = tosa.slice %a, %ones, %row : (tensor<2x3xi24>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2xi24>
  %3 = tosa.reshape %a, %pairs : (tensor<2x3xi24>, !tosa.shape<2>) -> tensor<3x2xi24>
  %4 = tosa.tile %2, %row : (tensor<1x2xi24>, !tosa.shape<2>) -> tensor<1x4xi24>
  return %0, %1, %2, %3, %4 : tensor<3x2xi24>, tensor<2x3xi24>, tensor<1x2xi24>, tensor<3x2xi24>, tensor<1x4xi24>
}

// CHECK-LABEL: @pad_then_concat
// CHECK-NEXT{LITERAL}: dense<[[9, 9, 9, 7], [1, 2, 9, 7]]>
func.func @pad_then_concat() -> tensor<2x4xi8> {
  %a = arith.constant dense<[[1, 2]]> : tensor<1x2xi8>
  %b = arith.constant dense<7> : tensor<2x1xi8>
  %nine = arith.constant dense<9> : tensor<1xi8>
  %pad = tosa.const_shape {values = dense<[1, 0, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %p = tosa.pad %a, %pad, %nine : (tensor<1x2xi8>, !tosa.shape<4>, tensor<1xi8>) -> tensor<2x3xi8>
  %0 = tosa.concat %p, %b {axis = 1 : i32} : (tensor<2x3xi8>, tensor<2x1xi8>) -> tensor<2x4xi8>
  return %0 : tensor<2x4xi8>
}

// CHECK-LABEL: @splats_stay_splats
// CHECK-NEXT: dense<9> : tensor<2000000000002xi8>
func.func @splats_stay_splats() -> tensor<2000000000002xi8> {
  %nine = arith.constant dense<9> : tensor<1xi8>
  %many = tosa.const_shape {values = dense<1000000000000> : tensor<1xindex>} : () -> !tosa.shape<1>
  %pad = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %t = tosa.tile %nine, %many : (tensor<1xi8>, !tosa.shape<1>) -> tensor<1000000000000xi8>
  %p = tosa.pad %t, %pad, %nine : (tensor<1000000000000xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<1000000000002xi8>
  %0 = tosa.concat %t, %p {axis = 0 : i32} : (tensor<1000000000000xi8>, tensor<1000000000002xi8>) -> tensor<2000000000002xi8>
  return %0 : tensor<2000000000002xi8>
}

// CHECK-LABEL: @gather_and_scatter
// CHECK-DAG{LITERAL}: dense<[[[5, 6], [1, 2]]]>
// CHECK-DAG{LITERAL}: dense<[[[1, 2], [0, 0], [5, 6]]]>
// CHECK: tosa.scatter
// CHECK-NEXT: tosa.gather
func.func @gather_and_scatter() -> (tensor<1x3x2xi8>, tensor<1x3x2xi8>, tensor<1x2x2xi8>) {
  %a = arith.constant dense<[[[1, 2], [3, 4], [5, 6]]]> : tensor<1x3x2xi8>
  %zeros = arith.constant dense<0> : tensor<1x3x2xi8>
  %rows = arith.constant dense<[[2, 0]]> : tensor<1x2xi32>
  %twice = arith.constant dense<1> : tensor<1x2xi32>
  %outside = arith.constant dense<[[0, 3]]> : tensor<1x2xi32>
  %g = tosa.gather %a, %rows : (tensor<1x3x2xi8>, tensor<1x2xi32>) -> tensor<1x2x2xi8>
  %0 = tosa.scatter %zeros, %rows, %g : (tensor<1x3x2xi8>, tensor<1x2xi32>, tensor<1x2x2xi8>) -> tensor<1x3x2xi8>
  %1 = tosa.scatter %zeros, %twice, %g : (tensor<1x3x2xi8>, tensor<1x2xi32>, tensor<1x2x2xi8>) -> tensor<1x3x2xi8>
  %2 = tosa.gather %a, %outside : (tensor<1x3x2xi8>, tensor<1x2xi32>) -> tensor<1x2x2xi8>
  return %0, %1, %2 : tensor<1x3x2xi8>, tensor<1x3x2xi8>, tensor<1x2x2xi8>
}

// [6, 4] / [4, 4] rounds up to [2, 1], and 2^that is [4, 2].
// CHECK-LABEL: @shapes
// CHECK-NEXT: dense<[4, 2]>
// CHECK-NEXT: tosa.tile
func.func @shapes(%x: tensor<6x?xi8>) -> tensor<?x?xi8> {
  %six = tosa.dim %x {axis = 0 : i32} : (tensor<6x?xi8>) -> !tosa.shape<1>
  %four = tosa.const_shape {values = dense<4> : tensor<1xindex>} : () -> !tosa.shape<1>
  %fours = tosa.concat_shape %four, %four : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
  %both = tosa.concat_shape %six, %four : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
  %ratio = tosa.div_ceil_shape %both, %fours : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %power = tosa.exp2_shape %ratio : (!tosa.shape<2>) -> !tosa.shape<2>
  %0 = tosa.tile %x, %power : (tensor<6x?xi8>, !tosa.shape<2>) -> tensor<?x?xi8>
  return %0 : tensor<?x?xi8>
}

// CHECK-LABEL: @slice_takes_the_rest
// CHECK: dense<[8, 9]>
func.func @slice_takes_the_rest() -> tensor<?xi32> {
  %a = "tosa.const"() <{values = dense<[7, 8, 9]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %start = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %a, %start, %size : (tensor<3xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}
