// VALUES: -1, 2 => 1, 1, -3, 0, -2, -1, -2, 1
// VALUES: 1, 2 => 3, 0, -1, 1, 2, 0, 2, 0
func.func @f(%a: i8, %b: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8) {
  %s = spirv.IAddCarry %a, %b : !spirv.struct<(i8, i8)>
  %d = spirv.ISubBorrow %a, %b : !spirv.struct<(i8, i8)>
  %p = spirv.SMulExtended %a, %b : !spirv.struct<(i8, i8)>
  %u = spirv.UMulExtended %a, %b : !spirv.struct<(i8, i8)>
  %0 = spirv.CompositeExtract %s[0 : i32] : !spirv.struct<(i8, i8)>
  %1 = spirv.CompositeExtract %s[1 : i32] : !spirv.struct<(i8, i8)>
  %2 = spirv.CompositeExtract %d[0 : i32] : !spirv.struct<(i8, i8)>
  %3 = spirv.CompositeExtract %d[1 : i32] : !spirv.struct<(i8, i8)>
  %4 = spirv.CompositeExtract %p[0 : i32] : !spirv.struct<(i8, i8)>
  %5 = spirv.CompositeExtract %p[1 : i32] : !spirv.struct<(i8, i8)>
  %6 = spirv.CompositeExtract %u[0 : i32] : !spirv.struct<(i8, i8)>
  %7 = spirv.CompositeExtract %u[1 : i32] : !spirv.struct<(i8, i8)>
  return %0, %1, %2, %3, %4, %5, %6, %7 : i8, i8, i8, i8, i8, i8, i8, i8
}

// -----

// A dense constant fills nested arrays in row-major order.
// VALUES: 9 => 9, 6, 3 4
func.func @f(%x: i32) -> (i32, i32, vector<2xi32>) {
  %c = spirv.Constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32> : !spirv.array<2 x !spirv.array<3 x i32>>
  %i = spirv.CompositeInsert %x, %c[1 : i32, 0 : i32] : i32 into !spirv.array<2 x !spirv.array<3 x i32>>
  %0 = spirv.CompositeExtract %i[1 : i32, 0 : i32] : !spirv.array<2 x !spirv.array<3 x i32>>
  %1 = spirv.CompositeExtract %i[1 : i32, 2 : i32] : !spirv.array<2 x !spirv.array<3 x i32>>
  %v = llvm.mlir.constant(dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>) : !llvm.array<2 x vector<2xi32>>
  %2 = llvm.extractvalue %v[1] : !llvm.array<2 x vector<2xi32>>
  return %0, %1, %2 : i32, i32, vector<2xi32>
}

// -----

// Each member has its own poison.
// VALUES: 9 => 9, poison
func.func @f(%x: i8) -> (i8, i8) {
  %p = llvm.mlir.poison : !llvm.struct<(i8, array<2 x i8>)>
  %i = llvm.insertvalue %x, %p[1, 1] : !llvm.struct<(i8, array<2 x i8>)>
  %0 = llvm.extractvalue %i[1, 1] : !llvm.struct<(i8, array<2 x i8>)>
  %1 = llvm.extractvalue %i[1, 0] : !llvm.struct<(i8, array<2 x i8>)>
  return %0, %1 : i8, i8
}
