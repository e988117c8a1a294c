// foldcheck-case: 1
// pipeline: linalg-fuse-elementwise-ops
// signature: tensor.collapse_shape+tensor.expand_shape-dynamic-invalid-ir
// cause: pattern:BubbleUpExpandThroughParallelCollapse
// condition: breaks down on tensor.collapse_shape, tensor.expand_shape and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.expand_shape (index) -> index
// detail:   ops       tensor.collapse_shape, tensor.expand_shape
// detail:   cause     'tensor.expand_shape' op expected dimension 0 of collapsed type to be static value of 3
// detail:   pattern   BubbleUpExpandThroughParallelCollapse
func.func @f(%arg0: tensor<?x2x1x2x2xindex> {foldcheck.input = dense<0> : tensor<3x2x1x2x2xindex>}) -> tensor<?x1x1x1x2x1x1x4xindex> {
  %collapsed = tensor.collapse_shape %arg0 [[0], [1], [2], [3, 4]] : tensor<?x2x1x2x2xindex> into tensor<?x2x1x4xindex>
  %expanded = tensor.expand_shape %collapsed [[0, 1, 2], [3, 4, 5], [6], [7]] output_shape [3, 1, 1, 1, 2, 1, 1, 4] : tensor<?x2x1x4xindex> into tensor<?x1x1x1x2x1x1x4xindex>
  return %expanded : tensor<?x1x1x1x2x1x1x4xindex>
}
