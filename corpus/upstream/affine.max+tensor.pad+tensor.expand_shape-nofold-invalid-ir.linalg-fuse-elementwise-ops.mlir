// foldcheck-case: 1
// title: Moving an `expand_shape` before a `pad` uses a size before it is computed
// dialect: linalg
// where: `FoldReshapeWithProducerPadOpByExpansion`
// pipeline: linalg-fuse-elementwise-ops
// signature: affine.max+tensor.pad+tensor.expand_shape-nofold-invalid-ir
// cause: pattern:FoldReshapeWithProducerPadOpByExpansion
// condition: breaks down on tensor.expand_shape, tensor.pad and the nofold flag
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.expand_shape (i32, index) -> i32
// detail:   ops       affine.max, tensor.pad, tensor.expand_shape
// detail:   cause     operand #1 does not dominate this use
// detail:   pattern   FoldReshapeWithProducerPadOpByExpansion
#map = affine_map<()[s0] -> (s0)>
module {
  func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: index {foldcheck.input = 1 : index}, %arg2: tensor<4x1xi32> {foldcheck.input = dense<0> : tensor<4x1xi32>}) -> tensor<1x2x2x1x1xi32> {
    %padded = tensor.pad %arg2 nofold low[0, 0] high[0, 0] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : i32
    } : tensor<4x1xi32> to tensor<4x1xi32>
    %0 = affine.max #map()[%arg1]
    %expanded = tensor.expand_shape %padded [[0, 1, 2], [3, 4]] output_shape [1, 2, 2, 1, %0] : tensor<4x1xi32> into tensor<1x2x2x1x1xi32>
    return %expanded : tensor<1x2x2x1x1xi32>
  }
}
