// foldcheck-case: 1
// pipeline: canonicalize
// signature: tensor.extract_slice-int-arg-empty-adds-undefined-wrong
// cause: pattern:OpWithOffsetSizesAndStridesConstantArgumentFolder
// condition: needs tensor.extract_slice and an empty tensor
// verdict: wrong
// scope: spec
// headline: wrong fold of tensor.extract_slice (i32, index, index, index, index) -> i32
// detail:   inputs    %arg0 = [], %arg1 = 0, %arg2 = 0, %arg3 = 0
// detail:   expected  []   MLIR tensor.extract_slice: results are exact
// detail:   folded    undefined: the slice is out of bounds, in tensor.extract_slice
// detail:   pattern   mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>, TensorCastExtractSlice
// output: func.func @f(%arg0: tensor<1x0x2xi32> {foldcheck.input = dense<> : tensor<1x0x2xi32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}) -> tensor<1x0xi32> {
// output:   %extracted_slice = tensor.extract_slice %arg0[%arg1, %arg2, %arg3] [1, 1, 0] [1, 2, 0] : tensor<1x0x2xi32> to tensor<1x0xi32>
// output:   return %extracted_slice : tensor<1x0xi32>
// output: }
func.func @f(%arg0: tensor<1x0x2xi32> {foldcheck.input = dense<> : tensor<1x0x2xi32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}) -> tensor<1x0xi32> {
  %c0 = arith.constant 0 : index
  %extracted_slice = tensor.extract_slice %arg0[%arg1, %arg2, %arg3] [1, 0, 1] [1, 2, %c0] : tensor<1x0x2xi32> to tensor<1x0xi32>
  return %extracted_slice : tensor<1x0xi32>
}
