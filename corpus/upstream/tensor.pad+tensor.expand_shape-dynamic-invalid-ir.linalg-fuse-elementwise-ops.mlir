// foldcheck-case: 1
// title: Moving an `expand_shape` before a `pad` keeps static sizes for a dynamic source
// dialect: linalg
// where: `FoldReshapeWithProducerPadOpByExpansion`
// pipeline: linalg-fuse-elementwise-ops
// signature: tensor.pad+tensor.expand_shape-dynamic-invalid-ir
// cause: pattern:FoldReshapeWithProducerPadOpByExpansion
// condition: breaks down on tensor.expand_shape, tensor.pad and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.expand_shape (i32) -> i32
// detail:   ops       tensor.pad, tensor.expand_shape
// detail:   cause     'tensor.expand_shape' op expected dimension 1 of collapsed type to be static value of 1
// detail:   pattern   FoldReshapeWithProducerPadOpByExpansion
func.func @f(%arg0: tensor<3x?xi32> {foldcheck.input = dense<0> : tensor<3x1xi32>}, %arg1: i32 {foldcheck.input = 0 : i32}) -> tensor<3x1x1xi32> {
  %padded = tensor.pad %arg0 low[0, 0] high[0, 0] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg1 : i32
  } : tensor<3x?xi32> to tensor<3x1xi32>
  %expanded = tensor.expand_shape %padded [[0], [1, 2]] output_shape [3, 1, 1] : tensor<3x1xi32> into tensor<3x1x1xi32>
  return %expanded : tensor<3x1x1xi32>
}
