// foldcheck-case: 1
// pipeline: canonicalize
// signature: tensor.extract_slice-float-invalid-ir
// cause: pattern:OpWithOffsetSizesAndStridesConstantArgumentFolder
// condition: breaks down on tensor.extract_slice
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.extract_slice (f32, index, index, index, index) -> f32
// detail:   cause     slice along dimension 3 runs out-of-bounds: 3 >= 2
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: tensor<2x1x4x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x1x4x2xf32>}, %arg3: index {foldcheck.input = 0 : index}) -> tensor<2x1x4xf32> {
  %c0 = arith.constant 0 : index
  %extracted_slice = tensor.extract_slice %arg2[%arg3, 0, %arg0, %c0] [2, 1, 4, 1] [1, %arg1, 1, 1] : tensor<2x1x4x2xf32> to tensor<2x1x4xf32>
  return %extracted_slice : tensor<2x1x4xf32>
}
