// foldcheck-case: 1
// pipeline: linalg-fuse-elementwise-ops
// signature: tensor.pad+tensor.expand_shape-dynamic-empty-invalid-ir
// cause: pattern:FoldReshapeWithProducerPadOpByExpansion
// condition: breaks down on tensor.expand_shape, tensor.pad, a dynamic size and an empty tensor
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.expand_shape (f32, index) -> f32
// detail:   ops       tensor.pad, tensor.expand_shape
// detail:   cause     specified type 'tensor<2x1x2x?x4xf32>' does not match the inferred type 'tensor<2x1x?x0x4xf32>'
// detail:   pattern   FoldReshapeWithProducerPadOpByExpansion
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: tensor<2x2x0x2xf32> {foldcheck.input = dense<> : tensor<2x2x0x2xf32>}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}) -> tensor<2x1x2x?x4xf32> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg1 low[0, %arg3, %c0, 0] high[0, 0, 0, 2] {
  ^bb0(%arg4: index, %arg5: index, %arg6: index, %arg7: index):
    tensor.yield %arg0 : f32
  } : tensor<2x2x0x2xf32> to tensor<2x2x?x4xf32>
  %expanded = tensor.expand_shape %padded [[0, 1], [2], [3], [4]] output_shape [2, 1, 2, %arg2, 4] : tensor<2x2x?x4xf32> into tensor<2x1x2x?x4xf32>
  return %expanded : tensor<2x1x2x?x4xf32>
}
