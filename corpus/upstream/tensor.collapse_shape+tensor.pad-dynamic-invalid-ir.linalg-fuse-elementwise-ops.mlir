// foldcheck-case: 1
// title: Moving a `pad` before a `collapse_shape` infers another type than it gives
// dialect: linalg
// where: `FoldPadWithProducerReshapeOpByExpansion`
// pipeline: linalg-fuse-elementwise-ops
// signature: tensor.collapse_shape+tensor.pad-dynamic-invalid-ir
// cause: pattern:FoldPadWithProducerReshapeOpByExpansion
// condition: breaks down on tensor.collapse_shape, tensor.pad and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.pad (index, index, index) -> index
// detail:   ops       tensor.collapse_shape, tensor.pad
// detail:   cause     specified type 'tensor<?xindex>' does not match the inferred type 'tensor<1xindex>'
// detail:   pattern   FoldPadWithProducerReshapeOpByExpansion
func.func @f(%arg0: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}) -> tensor<?xindex> {
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %collapsed = tensor.collapse_shape %arg0 [[0]] : tensor<1xindex> into tensor<1xindex>
  %padded = tensor.pad %collapsed low[%c0] high[%c0] {
  ^bb0(%arg1: index):
    tensor.yield %c0_0 : index
  } : tensor<1xindex> to tensor<?xindex>
  return %padded : tensor<?xindex>
}
