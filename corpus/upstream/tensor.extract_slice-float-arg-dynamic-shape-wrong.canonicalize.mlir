// foldcheck-case: 1
// pipeline: canonicalize
// signature: tensor.extract_slice-float-arg-dynamic-shape-wrong
// cause: pattern:OpWithOffsetSizesAndStridesConstantArgumentFolder
// condition: needs tensor.extract_slice and a dynamic size
// verdict: wrong
// scope: spec
// headline: wrong fold of tensor.extract_slice (f32, index, index, index) -> f32
// detail:   inputs    %arg0 = [0.0 x 16], %arg1 = 0
// detail:   expected  shape [1, 0, 1, 1]   MLIR tensor.extract_slice: results are exact
// detail:   folded    shape [0, 1, 1, 1]
// detail:   pattern   mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>
// output: func.func @f(%arg0: tensor<1x2x2x2x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x2x2x2x2xf32>}, %arg1: index {foldcheck.input = 0 : index}) -> tensor<?x?x?x1xf32> {
// output:   %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0, 1] [1, %arg1, 1, 1, 1] [1, 1, 1, 3, 1] : tensor<1x2x2x2x2xf32> to tensor<?x1x1x1xf32>
// output:   %cast = tensor.cast %extracted_slice : tensor<?x1x1x1xf32> to tensor<?x?x?x1xf32>
// output:   return %cast : tensor<?x?x?x1xf32>
// output: }
func.func @f(%arg0: tensor<1x2x2x2x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x2x2x2x2xf32>}, %arg1: index {foldcheck.input = 0 : index}) -> tensor<?x?x?x1xf32> {
  %c1 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0, 1] [%c1, %arg1, 1, %c1, 1] [1, 1, 1, 3, 1] : tensor<1x2x2x2x2xf32> to tensor<?x?x?x1xf32>
  return %extracted_slice : tensor<?x?x?x1xf32>
}
