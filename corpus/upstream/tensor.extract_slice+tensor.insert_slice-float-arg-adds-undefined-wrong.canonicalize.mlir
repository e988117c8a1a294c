// foldcheck-case: 1
// pipeline: canonicalize
// signature: tensor.extract_slice+tensor.insert_slice-float-arg-adds-undefined-wrong
// cause: pattern:InsertSliceOpConstantArgumentFolder
// condition: needs tensor.extract_slice and tensor.insert_slice
// verdict: wrong
// scope: spec
// headline: wrong fold of tensor.insert_slice (f32, f32, index, index, index, index, index, index, index) -> f32
// detail:   ops       tensor.extract_slice, tensor.insert_slice
// detail:   inputs    %arg0 = [0.0 x 80], %arg1 = 1, %arg2 = [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]], %arg3 = 0, %arg4 = 0, %arg5 = 0, %arg6 = 0, %arg7 = 0
// detail:   expected  [[[[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, ... 72 more]]]]   MLIR tensor.insert_slice: results are exact
// detail:   folded    undefined: the slice is out of bounds, in tensor.extract_slice
// detail:   pattern   InsertSliceOpConstantArgumentFolder<mlir::tensor::InsertSliceOp>, InsertSliceOpCastFolder<mlir::tensor::InsertSliceOp>, mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>, TensorCastExtractSlice
// output: func.func @f(%arg0: tensor<2x5x2x4xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x5x2x4xf32>}, %arg1: index {foldcheck.input = 1 : index}, %arg2: tensor<1x3x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x3x2xf32>}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 0 : index}, %arg7: index {foldcheck.input = 0 : index}, %arg8: index {foldcheck.input = 1 : index}) -> (tensor<2x5x2x4xf32>, tensor<1x3x2xf32>) {
// output:   %extracted_slice = tensor.extract_slice %arg0[%arg3, %arg4, %arg5, %arg6] [1, 1, 3, 2] [1, 1, %arg8, %arg1] : tensor<2x5x2x4xf32> to tensor<1x3x2xf32>
// output:   %inserted_slice = tensor.insert_slice %arg2 into %arg0[%arg3, %arg4, %arg5, %arg6] [1, 3, 1, 2] [%arg7, 1, 1, %arg1] : tensor<1x3x2xf32> into tensor<2x5x2x4xf32>
// output:   return %inserted_slice, %extracted_slice : tensor<2x5x2x4xf32>, tensor<1x3x2xf32>
// output: }
func.func @f(%arg0: tensor<2x5x2x4xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x5x2x4xf32>}, %arg1: index {foldcheck.input = 1 : index}, %arg2: tensor<1x3x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x3x2xf32>}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 0 : index}, %arg7: index {foldcheck.input = 0 : index}, %arg8: index {foldcheck.input = 1 : index}) -> (tensor<2x5x2x4xf32>, tensor<1x3x2xf32>) {
  %c1 = arith.constant 1 : index
  %c1_0 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg0[%arg3, %arg4, %arg5, %arg6] [1, 3, 1, 2] [%c1, 1, %arg8, %arg1] : tensor<2x5x2x4xf32> to tensor<1x3x2xf32>
  %inserted_slice = tensor.insert_slice %arg2 into %arg0[%arg3, %arg4, %arg5, %arg6] [1, 3, 1, 2] [%arg7, 1, %c1_0, %arg1] : tensor<1x3x2xf32> into tensor<2x5x2x4xf32>
  return %inserted_slice, %extracted_slice : tensor<2x5x2x4xf32>, tensor<1x3x2xf32>
}
