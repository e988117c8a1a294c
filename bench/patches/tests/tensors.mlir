//--- ComposeTransposes.mlir
func.func @test(%x: tensor<2x3x4xi32>) -> tensor<4x2x3xi32> {
  %a = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xi32>) -> tensor<3x4x2xi32>
  %r = tosa.transpose %a {perms = array<i32: 1, 2, 0>} : (tensor<3x4x2xi32>) -> tensor<4x2x3xi32>
  return %r : tensor<4x2x3xi32>
}

//--- TransposeToReshape.mlir
func.func @test(%x: tensor<1x4x5xi32>) -> tensor<4x1x5xi32> {
  %r = tosa.transpose %x {perms = array<i32: 1, 0, 2>} : (tensor<1x4x5xi32>) -> tensor<4x1x5xi32>
  return %r : tensor<4x1x5xi32>
}

//--- CancelReversals.mlir
func.func @test(%x: tensor<8xi32>) -> tensor<8xi32> {
  %a = tosa.reverse %x {axis = 0 : i32} : (tensor<8xi32>) -> tensor<8xi32>
  %r = tosa.reverse %a {axis = 0 : i32} : (tensor<8xi32>) -> tensor<8xi32>
  return %r : tensor<8xi32>
}

//--- MergeSlices.mlir
func.func @test(%x: tensor<8x8xi32>) -> tensor<4x2xi32> {
  %s = tosa.const_shape {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %n = tosa.const_shape {values = dense<[4, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %t = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %m = tosa.const_shape {values = dense<[4, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a = tosa.slice %x, %s, %n : (tensor<8x8xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<4x8xi32>
  %r = tosa.slice %a, %t, %m : (tensor<4x8xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<4x2xi32>
  return %r : tensor<4x2xi32>
}

//--- SliceOfOnePart.mlir
func.func @test(%x: tensor<4x3xi32>, %y: tensor<4x3xi32>) -> tensor<2x3xi32> {
  %s = tosa.const_shape {values = dense<[5, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %n = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a = tosa.concat %x, %y {axis = 0 : i32} : (tensor<4x3xi32>, tensor<4x3xi32>) -> tensor<8x3xi32>
  %r = tosa.slice %a, %s, %n : (tensor<8x3xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

//--- SliceUndoesPad.mlir
func.func @test(%x: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %p = tosa.const_shape {values = dense<[1, 1, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %n = tosa.const_shape {values = dense<[4, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a = tosa.pad %x, %p, %z : (tensor<4x4xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<6x8xf32>
  %r = tosa.slice %a, %s, %n : (tensor<6x8xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}

//--- MergePads.mlir
func.func @test(%x: tensor<4xf32>) -> tensor<8xf32> {
  %p = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %q = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a = tosa.pad %x, %p, %z : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<6xf32>
  %r = tosa.pad %a, %q, %z : (tensor<6xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}

//--- ReverseAfterConcat.mlir
func.func @test(%x: tensor<2x3xi32>, %y: tensor<4x3xi32>) -> tensor<6x3xi32> {
  %a = tosa.reverse %x {axis = 0 : i32} : (tensor<2x3xi32>) -> tensor<2x3xi32>
  %b = tosa.reverse %y {axis = 0 : i32} : (tensor<4x3xi32>) -> tensor<4x3xi32>
  %r = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2x3xi32>, tensor<4x3xi32>) -> tensor<6x3xi32>
  return %r : tensor<6x3xi32>
}

//--- MergeTiles.mlir
func.func @test(%x: tensor<2x3xi32>) -> tensor<4x9xi32> {
  %p = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %q = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a = tosa.tile %x, %p : (tensor<2x3xi32>, !tosa.shape<2>) -> tensor<4x3xi32>
  %r = tosa.tile %a, %q : (tensor<4x3xi32>, !tosa.shape<2>) -> tensor<4x9xi32>
  return %r : tensor<4x9xi32>
}

//--- ReduceBeforeTranspose.mlir
func.func @test(%x: tensor<2x3xi32>) -> tensor<1x2xi32> {
  %a = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xi32>) -> tensor<3x2xi32>
  %r = tosa.reduce_max %a {axis = 0 : i32} : (tensor<3x2xi32>) -> tensor<1x2xi32>
  return %r : tensor<1x2xi32>
}

//--- AddOfNegation.mlir
func.func @test(%x: tensor<4xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a = tosa.negate %y, %z, %z : (tensor<4xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  %r = tosa.add %x, %a : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

//--- IntersectClamps.mlir
func.func @test(%x: tensor<4xi8>) -> tensor<4xi8> {
  %a = tosa.clamp %x {min_val = -10 : i8, max_val = 50 : i8} : (tensor<4xi8>) -> tensor<4xi8>
  %r = tosa.clamp %a {min_val = 0 : i8, max_val = 100 : i8} : (tensor<4xi8>) -> tensor<4xi8>
  return %r : tensor<4xi8>
}

//--- MergeTosaFactors.mlir
func.func @test(%x: tensor<2xi32>) -> tensor<2xi32> {
  %c = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %d = "tosa.const"() <{values = dense<5> : tensor<2xi32>}> : () -> tensor<2xi32>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %a = tosa.mul %x, %c, %s : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  %r = tosa.mul %a, %d, %s : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

//--- AbsorbMaximum.mlir
func.func @test(%x: tensor<2x3xi32>, %y: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %a = tosa.maximum %x, %y : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %r = tosa.minimum %x, %a : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

//--- MergeCasts.mlir
func.func @test(%x: tensor<4xi8>) -> tensor<4xi16> {
  %a = tosa.cast %x : (tensor<4xi8>) -> tensor<4xi32>
  %r = tosa.cast %a : (tensor<4xi32>) -> tensor<4xi16>
  return %r : tensor<4xi16>
}
