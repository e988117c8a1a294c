//--- mul-shift-unrounded.mlir
// 3 * 1 with shift 1 is 2, not 1.
func.func @f() -> tensor<1xi32> {
  %a = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %c : (tensor<1xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}

//--- cast-truncates.mlir
// 3, not 2.
func.func @f() -> tensor<1xi32> {
  %a = "tosa.const"() <{values = dense<2.75> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.cast %a : (tensor<1xf32>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}

//--- true-sign-extended.mlir
// 1, not -1.
func.func @f() -> tensor<1xi8> {
  %a = "tosa.const"() <{values = dense<true> : tensor<1xi1>}> : () -> tensor<1xi1>
  %r = tosa.cast %a : (tensor<1xi1>) -> tensor<1xi8>
  return %r : tensor<1xi8>
}

//--- cast-through-f32.mlir
// 16908288, not 16777216.
func.func @f() -> tensor<1xbf16> {
  %a = "tosa.const"() <{values = dense<16842753> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.cast %a : (tensor<1xi32>) -> tensor<1xbf16>
  return %r : tensor<1xbf16>
}

//--- resource-zero-extended.mlir
// [-1, 5], not [255, 5].
func.func @f() -> tensor<2xi32> {
  %a = "tosa.const"() <{values = dense_resource<blob> : tensor<2xi8>}> : () -> tensor<2xi8>
  %r = tosa.cast %a : (tensor<2xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
{-# dialect_resources: { builtin: { blob: "0x01000000FF05" } } #-}

//--- zip-without-broadcast.mlir
// [[11, 12], [21, 22]], not [[11, 22], [11, 22]].
func.func @f() -> tensor<2x2xi32> {
  %a = "tosa.const"() <{values = dense<[[1, 2]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %b = "tosa.const"() <{values = dense<[[10], [20]]> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
  %r = tosa.add %a, %b : (tensor<1x2xi32>, tensor<2x1xi32>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

//--- dynamic-result-made-static.mlir
// The returned value must keep its type.
func.func @f() -> tensor<?xi32> {
  %a = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %r = tosa.bitwise_not %a : (tensor<2xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

//--- greater-by-subtraction.mlir
// True, not false.
func.func @f() -> tensor<1xi1> {
  %a = "tosa.const"() <{values = dense<2147483647> : tensor<1xi32>}> : () -> tensor<1xi32>
  %b = "tosa.const"() <{values = dense<-2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.greater %a, %b : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
  return %r : tensor<1xi1>
}

//--- rounding-shift-overflows.mlir
// 2^30, not -2^30.
func.func @f() -> tensor<1xi32> {
  %a = "tosa.const"() <{values = dense<2147483647> : tensor<1xi32>}> : () -> tensor<1xi32>
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.arithmetic_right_shift %a, %b {round = true} : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}

//--- table-last-entry.mlir
// Entry 511 is 0 and entry 512 is 1: 127, not 0.
func.func @f() -> tensor<1xi32> {
  %a = "tosa.const"() <{values = dense<32767> : tensor<1xi16>}> : () -> tensor<1xi16>
  %t = "tosa.const"() <{values = dense<"0x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000100"> : tensor<513xi16>}> : () -> tensor<513xi16>
  %r = tosa.table %a, %t : (tensor<1xi16>, tensor<513xi16>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}

//--- double-round-at-shift-31.mlir
// [1, -1, 0], not [1, -1, -1].
func.func @f() -> tensor<3xi32> {
  %a = "tosa.const"() <{values = dense<[1, -2, -1]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %b = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.rescale %a, %b, %c, %d, %e {scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

//--- not-skips-last-word.mlir
// The last element is false too.
func.func @f() -> tensor<65xi1> {
  %a = "tosa.const"() <{values = dense<true> : tensor<65xi1>}> : () -> tensor<65xi1>
  %r = tosa.logical_not %a : (tensor<65xi1>) -> tensor<65xi1>
  return %r : tensor<65xi1>
}

//--- sum-drops-tail.mlir
// 17, not 16.
func.func @f() -> tensor<1xi32> {
  %a = "tosa.const"() <{values = dense<1> : tensor<17xi32>}> : () -> tensor<17xi32>
  %r = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<17xi32>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}

//--- max-starts-finite.mlir
// -inf, not the lowest finite value.
func.func @f() -> tensor<1xf32> {
  %a = "tosa.const"() <{values = dense<0xFF800000> : tensor<2xf32>}> : () -> tensor<2xf32>
  %r = tosa.reduce_max %a {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}

//--- argmax-takes-last.mlir
// 0, not 2.
func.func @f() -> tensor<i32> {
  %a = "tosa.const"() <{values = dense<[7, 1, 7]> : tensor<3xi8>}> : () -> tensor<3xi8>
  %r = tosa.argmax %a {axis = 0 : i32} : (tensor<3xi8>) -> tensor<i32>
  return %r : tensor<i32>
}

//--- pool-pads-from-right.mlir
// [1, 2], not [2, 2].
func.func @f() -> tensor<1x1x2x1xi8> {
  %a = "tosa.const"() <{values = dense<[[[[1], [2]]]]> : tensor<1x1x2x1xi8>}> : () -> tensor<1x1x2x1xi8>
  %r = tosa.max_pool2d %a {kernel = array<i64: 1, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 0>} : (tensor<1x1x2x1xi8>) -> tensor<1x1x2x1xi8>
  return %r : tensor<1x1x2x1xi8>
}

//--- conv-one-dilation.mlir
// 1 + 4, not 1 + 2.
func.func @f() -> tensor<1x1x1x1xi32> {
  %a = "tosa.const"() <{values = dense<[[[[1], [2], [4]]]]> : tensor<1x1x3x1xi8>}> : () -> tensor<1x1x3x1xi8>
  %b = "tosa.const"() <{values = dense<1> : tensor<1x1x2x1xi8>}> : () -> tensor<1x1x2x1xi8>
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 1, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x1x3x1xi8>, tensor<1x1x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %r : tensor<1x1x1x1xi32>
}

//--- reverse-crashes-at-rank-5.mlir
// The pass must not crash.
func.func @f() -> tensor<1x1x1x1x2xi32> {
  %a = "tosa.const"() <{values = dense<[[[[[1, 2]]]]]> : tensor<1x1x1x1x2xi32>}> : () -> tensor<1x1x1x1x2xi32>
  %r = tosa.reverse %a {axis = 4 : i32} : (tensor<1x1x1x1x2xi32>) -> tensor<1x1x1x1x2xi32>
  return %r : tensor<1x1x1x1x2xi32>
}

//--- negate-twice-i8.mlir
// -127, not -128.
func.func @f(%x: tensor<1xi8> {foldcheck.input = dense<-128> : tensor<1xi8>}) -> tensor<1xi8> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %a = tosa.negate %x, %z, %z : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  %r = tosa.negate %a, %z, %z : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  return %r : tensor<1xi8>
}

//--- lossy-typecast-pair.mlir
// 256, not 256.5.
func.func @f(%x: tensor<1xf32> {foldcheck.input = dense<256.5> : tensor<1xf32>}) -> tensor<1xf32> {
  %a = "ttir.typecast"(%x) : (tensor<1xf32>) -> tensor<1xbf16>
  %r = "ttir.typecast"(%a) : (tensor<1xbf16>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}

//--- maximum-forgets-nan-mode.mlir
// -inf, not NaN.
func.func @f(%x: tensor<1xf32> {foldcheck.input = dense<0x7FC00000> : tensor<1xf32>}) -> tensor<1xf32> {
  %a = "tosa.const"() <{values = dense<0xFF800000> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.maximum %x, %a {nan_mode = IGNORE} : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}

//--- disjoint-clamps-merged.mlir
// 5, not 10.
func.func @f(%x: tensor<1xi8> {foldcheck.input = dense<0> : tensor<1xi8>}) -> tensor<1xi8> {
  %a = tosa.clamp %x {min_val = 10 : i8, max_val = 20 : i8} : (tensor<1xi8>) -> tensor<1xi8>
  %r = tosa.clamp %a {min_val = 0 : i8, max_val = 5 : i8} : (tensor<1xi8>) -> tensor<1xi8>
  return %r : tensor<1xi8>
}

//--- equal-transposes-cancel.mlir
// A rotation of three axes is undone after three steps, not two.
func.func @f(%x: tensor<2x2x2xi8> {foldcheck.input = dense<[[[0, 1], [2, 3]], [[4, 5], [6, 7]]]> : tensor<2x2x2xi8>}) -> tensor<2x2x2xi8> {
  %a = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x2x2xi8>) -> tensor<2x2x2xi8>
  %r = tosa.transpose %a {perms = array<i32: 1, 2, 0>} : (tensor<2x2x2xi8>) -> tensor<2x2x2xi8>
  return %r : tensor<2x2x2xi8>
}

//--- concat-offset-not-summed.mlir
// 2, not 3: the slice is the first element of %y.
func.func @f(%x: tensor<1xi8> {foldcheck.input = dense<1> : tensor<1xi8>}, %y: tensor<2xi8> {foldcheck.input = dense<[2, 3]> : tensor<2xi8>}) -> tensor<1xi8> {
  %start = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %a = tosa.concat %x, %x, %y {axis = 0 : i32} : (tensor<1xi8>, tensor<1xi8>, tensor<2xi8>) -> tensor<4xi8>
  %r = tosa.slice %a, %start, %size : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi8>
  return %r : tensor<1xi8>
}

//--- pad-zeros-confused.mlir
// [1, -0, +0], not [1, +0, +0].
func.func @f(%x: tensor<1xf32> {foldcheck.input = dense<1.0> : tensor<1xf32>}) -> tensor<3xf32> {
  %p = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %minus = "tosa.const"() <{values = dense<-0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %plus = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a = tosa.pad %x, %p, %minus : (tensor<1xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<2xf32>
  %r = tosa.pad %a, %p, %plus : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

//--- de-morgan-keeps-and.mlir
// False, not true.
func.func @f(%x: tensor<1xi1> {foldcheck.input = dense<true> : tensor<1xi1>}, %y: tensor<1xi1> {foldcheck.input = dense<false> : tensor<1xi1>}) -> tensor<1xi1> {
  %a = tosa.logical_not %x : (tensor<1xi1>) -> tensor<1xi1>
  %b = tosa.logical_not %y : (tensor<1xi1>) -> tensor<1xi1>
  %r = tosa.logical_and %a, %b : (tensor<1xi1>, tensor<1xi1>) -> tensor<1xi1>
  return %r : tensor<1xi1>
}
