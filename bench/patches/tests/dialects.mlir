//--- ShuffleToSlice.mlir
func.func @test(%x: vector<8xi32>, %y: vector<8xi32>) -> vector<4xi32> {
  %r = vector.shuffle %x, %y [2, 3, 4, 5] : vector<8xi32>, vector<8xi32>
  return %r : vector<4xi32>
}

//--- ReduceBroadcast.mlir
func.func @test(%x: i32) -> i32 {
  %a = vector.broadcast %x : i32 to vector<4xi32>
  %r = vector.reduction <maxsi>, %a : vector<4xi32> into i32
  return %r : i32
}

//--- ReadOfFill.mlir
func.func @test(%x: i32, %t: tensor<16xi32>) -> vector<4xi32> {
  %at = arith.constant 4 : index
  %pad = arith.constant 0 : i32
  %a = linalg.fill ins(%x : i32) outs(%t : tensor<16xi32>) -> tensor<16xi32>
  %r = vector.transfer_read %a[%at], %pad {in_bounds = [true]} : tensor<16xi32>, vector<4xi32>
  return %r : vector<4xi32>
}

//--- AddIntoOuterProduct.mlir
func.func @test(%x: vector<2xi32>, %y: vector<3xi32>, %z: vector<2x3xi32>) -> vector<2x3xi32> {
  %a = vector.outerproduct %x, %y : vector<2xi32>, vector<3xi32>
  %r = arith.addi %a, %z : vector<2x3xi32>
  return %r : vector<2x3xi32>
}

//--- MergeExtractSlices.mlir
func.func @test(%x: tensor<16x16xf32>) -> tensor<2x4xf32> {
  %a = tensor.extract_slice %x[2, 4] [8, 8] [1, 1] : tensor<16x16xf32> to tensor<8x8xf32>
  %r = tensor.extract_slice %a[1, 3] [2, 4] [1, 1] : tensor<8x8xf32> to tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

//--- ExtractPastInsert.mlir
func.func @test(%x: i32, %t: tensor<4xi32>) -> i32 {
  %i = arith.constant 1 : index
  %j = arith.constant 2 : index
  %a = tensor.insert %x into %t[%i] : tensor<4xi32>
  %r = tensor.extract %a[%j] : tensor<4xi32>
  return %r : i32
}

//--- PadOfSplat.mlir
func.func @test() -> tensor<7xf32> {
  %t = arith.constant dense<1.5> : tensor<4xf32>
  %c = arith.constant 1.5 : f32
  %r = tensor.pad %t low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %c : f32
  } : tensor<4xf32> to tensor<7xf32>
  return %r : tensor<7xf32>
}

//--- AffineDivisionToShift.mlir
func.func @test(%x: index) -> index {
  %r = affine.apply affine_map<(d0) -> (d0 floordiv 8)>(%x)
  return %r : index
}

//--- LinearizeToProducts.mlir
func.func @test(%x: index, %y: index, %z: index) -> index {
  %r = affine.linearize_index [%x, %y, %z] by (4, 8) : index
  return %r : index
}

//--- EraseCopyingGeneric.mlir
#id = affine_map<(d0, d1) -> (d0, d1)>
func.func @test(%x: tensor<4x8xf32>, %t: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %r = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<4x8xf32>) outs(%t : tensor<4x8xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}

//--- AddIntoMatmul.mlir
func.func @test(%x: tensor<2x3xi32>, %y: tensor<3x4xi32>, %z: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %zero = arith.constant 0 : i32
  %t = tensor.empty() : tensor<2x4xi32>
  %init = linalg.fill ins(%zero : i32) outs(%t : tensor<2x4xi32>) -> tensor<2x4xi32>
  %a = linalg.matmul ins(%x, %y : tensor<2x3xi32>, tensor<3x4xi32>) outs(%init : tensor<2x4xi32>) -> tensor<2x4xi32>
  %r = linalg.add ins(%a, %z : tensor<2x4xi32>, tensor<2x4xi32>) outs(%t : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}

//--- UnpackOfPack.mlir
func.func @test(%x: tensor<8x8xi32>) -> tensor<8x8xi32> {
  %t = tensor.empty() : tensor<4x2x2x4xi32>
  %u = tensor.empty() : tensor<8x8xi32>
  %a = linalg.pack %x inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %t : tensor<8x8xi32> -> tensor<4x2x2x4xi32>
  %r = linalg.unpack %a inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %u : tensor<4x2x2x4xi32> -> tensor<8x8xi32>
  return %r : tensor<8x8xi32>
}

//--- ChooseSwitchCase.mlir
func.func @test(%x: i32, %y: i32, %z: i32) -> i32 {
  %key = arith.constant 1 : index
  %r = scf.index_switch %key -> i32
  case 0 { scf.yield %x : i32 }
  case 1 { scf.yield %y : i32 }
  default { scf.yield %z : i32 }
  return %r : i32
}

//--- SelectAfterBranch.mlir
func.func @test(%p: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %p, ^then, ^else
^then:
  %a = arith.select %p, %x, %y : i32
  return %a : i32
^else:
  %b = arith.addi %x, %y : i32
  return %b : i32
}

//--- ConjugateConstant.mlir
func.func @test() -> complex<f32> {
  %c = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %r = complex.conj %c : complex<f32>
  return %r : complex<f32>
}

//--- ExtentOfBroadcast.mlir
func.func @test(%x: tensor<?x?xf32>) -> index {
  %axis = arith.constant 0 : index
  %s = shape.shape_of %x : tensor<?x?xf32> -> tensor<2xindex>
  %c = shape.const_shape [4, 3] : tensor<2xindex>
  %a = shape.broadcast %s, %c : tensor<2xindex>, tensor<2xindex> -> tensor<2xindex>
  %r = shape.get_extent %a, %axis : tensor<2xindex>, index -> index
  return %r : index
}

//--- MergeSpirvDivisions.mlir
func.func @test(%x: i32) -> i32 {
  %c = spirv.Constant 3 : i32
  %d = spirv.Constant 5 : i32
  %a = spirv.UDiv %x, %c : i32
  %r = spirv.UDiv %a, %d : i32
  return %r : i32
}

//--- ElementOfShuffle.mlir
func.func @test(%x: vector<4xi32>, %y: vector<4xi32>) -> i32 {
  %at = llvm.mlir.constant(1 : i32) : i32
  %a = llvm.shufflevector %x, %y [0, 5, 2, 7] : vector<4xi32>
  %r = llvm.extractelement %a[%at : i32] : vector<4xi32>
  return %r : i32
}

//--- DequantizeConstant.mlir
!q = !quant.uniform<i8:f32, 0.5:3>
func.func @test() -> f32 {
  %c = arith.constant -20 : i8
  %a = quant.scast %c : i8 to !q
  %r = quant.dcast %a : !q to f32
  return %r : f32
}

//--- SumLoopToProduct.mlir
func.func @test(%x: i32, %c: i32) -> i32 {
  %low = arith.constant 0 : index
  %high = arith.constant 8 : index
  %step = arith.constant 2 : index
  %r = scf.for %i = %low to %high step %step iter_args(%a = %x) -> i32 {
    %b = arith.addi %a, %c : i32
    scf.yield %b : i32
  }
  return %r : i32
}

//--- ForwardInvariantYield.mlir
func.func @test(%x: f32, %y: f32) -> f32 {
  %low = arith.constant 0 : i32
  %high = arith.constant 4 : i32
  %step = arith.constant 1 : i32
  %r = scf.for %i = %low to %high step %step iter_args(%a = %x) -> f32 : i32 {
    scf.yield %y : f32
  }
  return %r : f32
}

//--- MinimumOfOffsets.mlir
func.func @test(%x: index) -> index {
  %r = affine.min affine_map<(d0) -> (d0 + 4, d0 + 2)>(%x)
  return %r : index
}

//--- SlicePastInsert.mlir
func.func @test(%x: f32, %v: vector<8xf32>) -> vector<3xf32> {
  %a = vector.insert %x, %v[7] : f32 into vector<8xf32>
  %r = vector.extract_strided_slice %a {offsets = [1], sizes = [3], strides = [1]} : vector<8xf32> to vector<3xf32>
  return %r : vector<3xf32>
}

//--- MergeLinalgTransposes.mlir
func.func @test(%x: tensor<2x3x4xf32>) -> tensor<3x4x2xf32> {
  %t = tensor.empty() : tensor<4x2x3xf32>
  %u = tensor.empty() : tensor<3x4x2xf32>
  %a = linalg.transpose ins(%x : tensor<2x3x4xf32>) outs(%t : tensor<4x2x3xf32>) permutation = [2, 0, 1]
  %r = linalg.transpose ins(%a : tensor<4x2x3xf32>) outs(%u : tensor<3x4x2xf32>) permutation = [2, 0, 1]
  return %r : tensor<3x4x2xf32>
}

//--- AddOfComplexNegation.mlir
func.func @test(%z: complex<f32>, %w: complex<f32>) -> complex<f32> {
  %a = complex.neg %w : complex<f32>
  %r = complex.add %z, %a : complex<f32>
  return %r : complex<f32>
}

//--- DropOverwrittenMember.mlir
!whole = !llvm.struct<(i32, struct<(i32, i32)>)>
func.func @test(%s: !whole, %x: i32, %y: i32) -> !whole {
  %a = llvm.insertvalue %x, %s[1, 0] : !whole
  %r = llvm.insertvalue %y, %a[1, 0] : !whole
  return %r : !whole
}
