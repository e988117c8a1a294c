// Each function is far too large to interpret, so that its rewrite is checked
// only if its sizes shrink together.

// RUN: foldcheck check --pipeline=canonicalize --slice-above=8192 %s | FileCheck %s
// CHECK-NOT: not checked
// CHECK: distinct slices judged: [[SLICES:[0-9]+]], [[SLICES]] of them with smaller dimensions
// CHECK: dialects (100%)

func.func @reshapes(%x: tensor<40x12x128x512xi8>) -> tensor<40x6x256x512xi8> {
  %flat = tosa.const_shape {values = dense<[-1, 512]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %heads = tosa.const_shape {values = dense<[40, 6, 256, 512]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.reshape %x, %flat : (tensor<40x12x128x512xi8>, !tosa.shape<2>) -> tensor<61440x512xi8>
  %1 = tosa.reshape %0, %heads : (tensor<61440x512xi8>, !tosa.shape<4>) -> tensor<40x6x256x512xi8>
  return %1 : tensor<40x6x256x512xi8>
}

func.func @slice_of_concat(%a: tensor<1000x9000xi8>, %b: tensor<2000x9000xi8>, %c: tensor<700x9000xi8>) -> tensor<500x9000xi8> {
  %start = tosa.const_shape {values = dense<[3000, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<[500, 9000]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.concat %a, %b, %c {axis = 0 : i32} : (tensor<1000x9000xi8>, tensor<2000x9000xi8>, tensor<700x9000xi8>) -> tensor<3700x9000xi8>
  %1 = tosa.slice %0, %start, %size : (tensor<3700x9000xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<500x9000xi8>
  return %1 : tensor<500x9000xi8>
}

func.func @pad_into_convolution(%x: tensor<1x224x224x64xi8>, %w: tensor<128x5x5x64xi8>) -> tensor<1x112x112x128xi32> {
  %padding = tosa.const_shape {values = dense<[0, 0, 1, 2, 1, 2, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %bias = "tosa.const"() <{values = dense<7> : tensor<128xi32>}> : () -> tensor<128xi32>
  %0 = tosa.pad %x, %padding, %zero : (tensor<1x224x224x64xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x227x227x64xi8>
  %1 = tosa.conv2d %0, %w, %bias, %zero, %zero {acc_type = i32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>, dilation = array<i64: 1, 1>} : (tensor<1x227x227x64xi8>, tensor<128x5x5x64xi8>, tensor<128xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x112x112x128xi32>
  return %1 : tensor<1x112x112x128xi32>
}

func.func @pad_into_depthwise(%x: tensor<1x112x112x96xi8>, %w: tensor<3x3x96x8xi8>) -> tensor<1x112x112x768xi32> {
  %padding = tosa.const_shape {values = dense<[0, 0, 1, 1, 1, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %bias = "tosa.const"() <{values = dense<7> : tensor<768xi32>}> : () -> tensor<768xi32>
  %0 = tosa.pad %x, %padding, %zero : (tensor<1x112x112x96xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x114x114x96xi8>
  %1 = tosa.depthwise_conv2d %0, %w, %bias, %zero, %zero {acc_type = i32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>} : (tensor<1x114x114x96xi8>, tensor<3x3x96x8xi8>, tensor<768xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x112x112x768xi32>
  return %1 : tensor<1x112x112x768xi32>
}
