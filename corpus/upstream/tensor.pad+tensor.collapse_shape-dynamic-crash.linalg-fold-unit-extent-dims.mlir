// foldcheck-case: 1
// pipeline: linalg-fold-unit-extent-dims
// signature: tensor.pad+tensor.collapse_shape-dynamic-crash
// cause: pattern:DropPadUnitDims
// condition: breaks down on tensor.collapse_shape, tensor.pad and a dynamic size
// verdict: crash
// scope: spec
// headline: crash on tensor.collapse_shape (i32) -> i32
// detail:   ops       tensor.pad, tensor.collapse_shape
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:ComposeCollapseOfExpandOp
func.func @f(%arg0: tensor<1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1xi32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: i32 {foldcheck.input = 0 : i32}) -> tensor<?x?xi32> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg0 low[%c0, 0, 0] high[%c0, 0, %arg1] {
  ^bb0(%arg3: index, %arg4: index, %arg5: index):
    tensor.yield %arg2 : i32
  } : tensor<1x1x1xi32> to tensor<?x1x?xi32>
  %collapsed = tensor.collapse_shape %padded [[0, 1], [2]] : tensor<?x1x?xi32> into tensor<?x?xi32>
  return %collapsed : tensor<?x?xi32>
}
