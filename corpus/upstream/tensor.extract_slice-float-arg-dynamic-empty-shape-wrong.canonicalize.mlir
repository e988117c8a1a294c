// foldcheck-case: 1
// pipeline: canonicalize
// signature: tensor.extract_slice-float-arg-dynamic-empty-shape-wrong
// cause: pattern:OpWithOffsetSizesAndStridesConstantArgumentFolder
// condition: needs tensor.extract_slice, a dynamic size and an empty tensor
// verdict: wrong
// scope: spec
// headline: wrong fold of tensor.extract_slice (f32, index, index, index, index) -> f32
// detail:   inputs    %arg0 = [], %arg1 = 0, %arg2 = 0
// detail:   expected  shape [1, 0]   MLIR tensor.extract_slice: results are exact
// detail:   folded    shape [0, 1]
// detail:   pattern   mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>
// output: func.func @f(%arg0: tensor<3x0x2xf32> {foldcheck.input = dense<> : tensor<3x0x2xf32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> tensor<?x?xf32> {
// output:   %extracted_slice = tensor.extract_slice %arg0[2, %arg1, %arg1] [1, %arg2, 1] [1, 1, 2] : tensor<3x0x2xf32> to tensor<?x1xf32>
// output:   %cast = tensor.cast %extracted_slice : tensor<?x1xf32> to tensor<?x?xf32>
// output:   return %cast : tensor<?x?xf32>
// output: }
func.func @f(%arg0: tensor<3x0x2xf32> {foldcheck.input = dense<> : tensor<3x0x2xf32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> tensor<?x?xf32> {
  %c1 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg0[2, %arg1, %arg1] [%c1, %arg2, 1] [1, 1, 2] : tensor<3x0x2xf32> to tensor<?x?xf32>
  return %extracted_slice : tensor<?x?xf32>
}
