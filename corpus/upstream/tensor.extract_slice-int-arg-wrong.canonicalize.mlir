// foldcheck-case: 1
// title: Folding a constant into a rank-reducing `extract_slice` moves its sizes to other axes
// dialect: tensor
// where: `OpWithOffsetSizesAndStridesConstantArgumentFolder`
// pipeline: canonicalize
// signature: tensor.extract_slice-int-arg-wrong
// cause: pattern:OpWithOffsetSizesAndStridesConstantArgumentFolder
// condition: needs tensor.extract_slice
// verdict: wrong
// scope: spec
// headline: wrong fold of tensor.extract_slice (i32, index) -> i32
// detail:   inputs    %arg0 = [[[0, 0], [1, 0]]]
// detail:   operands  [0, 1]: [[[0, 0], [1, 0]]], 0
// detail:   expected  1 (0x00000001)   MLIR tensor.extract_slice: results are exact
// detail:   folded    0 (0x00000000)   1 of 2 elements differ
// detail:   pattern   mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>, TensorCastExtractSlice
// output: func.func @f(%arg0: tensor<1x2x2xi32> {foldcheck.input = dense<[[[0, 0], [1, 0]]]> : tensor<1x2x2xi32>}) -> tensor<1x2xi32> {
// output:   %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, 1, 2] [1, 1, 1] : tensor<1x2x2xi32> to tensor<1x2xi32>
// output:   return %extracted_slice : tensor<1x2xi32>
// output: }
func.func @f(%arg0: tensor<1x2x2xi32> {foldcheck.input = dense<[[[0, 0], [1, 0]]]> : tensor<1x2x2xi32>}) -> tensor<1x2xi32> {
  %c0 = arith.constant 0 : index
  %extracted_slice = tensor.extract_slice %arg0[0, %c0, 0] [1, 2, 1] [1, 1, 1] : tensor<1x2x2xi32> to tensor<1x2xi32>
  return %extracted_slice : tensor<1x2xi32>
}
