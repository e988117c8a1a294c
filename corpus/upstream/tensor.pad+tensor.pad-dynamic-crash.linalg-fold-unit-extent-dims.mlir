// foldcheck-case: 1
// pipeline: linalg-fold-unit-extent-dims
// signature: tensor.pad+tensor.pad-dynamic-crash
// cause: pattern:DropPadUnitDims
// condition: breaks down on tensor.pad, tensor.pad and a dynamic size
// verdict: crash
// scope: spec
// headline: crash on tensor.pad (index) -> index
// detail:   ops       tensor.pad, tensor.pad
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:ComposeCollapseOfExpandOp
func.func @f(%arg0: tensor<1x1x1x1xindex> {foldcheck.input = dense<0> : tensor<1x1x1x1xindex>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}) -> tensor<1x1x1x1xindex> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg0 low[%arg1, %c0, %arg3, %c0] high[%arg2, %c0, %arg4, %c0] {
  ^bb0(%arg6: index, %arg7: index, %arg8: index, %arg9: index):
    tensor.yield %arg5 : index
  } : tensor<1x1x1x1xindex> to tensor<?x1x?x?xindex>
  %padded_0 = tensor.pad %padded low[0, 0, 0, 0] high[0, 0, 0, 0] {
  ^bb0(%arg6: index, %arg7: index, %arg8: index, %arg9: index):
    tensor.yield %arg5 : index
  } : tensor<?x1x?x?xindex> to tensor<1x1x1x1xindex>
  return %padded_0 : tensor<1x1x1x1xindex>
}
