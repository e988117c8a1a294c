// foldcheck-case: 1
// title: Swapping `expand_shape` and `collapse_shape` makes static sizes dynamic
// dialect: tensor
// where: `BubbleUpExpandThroughParallelCollapse`
// pipeline: linalg-fuse-elementwise-ops
// signature: tensor.collapse_shape+tensor.expand_shape-float-invalid-ir
// cause: pattern:BubbleUpExpandThroughParallelCollapse
// condition: breaks down on tensor.collapse_shape and tensor.expand_shape
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.expand_shape (f32, index, index) -> f32
// detail:   ops       tensor.collapse_shape, tensor.expand_shape
// detail:   cause     'tensor.expand_shape' op expected dimension 2 of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic
// detail:   pattern   BubbleUpExpandThroughParallelCollapse
func.func @f(%arg0: tensor<1x3x3xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x3x3xf32>}, %arg1: index {foldcheck.input = 3 : index}, %arg2: index {foldcheck.input = 3 : index}) -> tensor<3x3x1x1xf32> {
  %collapsed = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<1x3x3xf32> into tensor<3x3xf32>
  %expanded = tensor.expand_shape %collapsed [[0], [1, 2, 3]] output_shape [%arg1, %arg2, 1, 1] : tensor<3x3xf32> into tensor<3x3x1x1xf32>
  return %expanded : tensor<3x3x1x1xf32>
}
