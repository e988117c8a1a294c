// foldcheck-case: 1
// pipeline: linalg-fold-unit-extent-dims
// signature: tensor.pad-float-crash
// cause: pattern:DropPadUnitDims
// condition: breaks down on tensor.pad and f32 operands
// verdict: crash
// scope: spec
// headline: crash on tensor.pad (f32) -> f32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}) -> tensor<1x1x1x1xf32> {
  %padded = tensor.pad %arg0 low[0, 0, 0, 0] high[0, 0, 0, 0] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
    %cst = arith.constant -1.000000e+00 : f32
    tensor.yield %cst : f32
  } : tensor<1x1x1x1xf32> to tensor<1x1x1x1xf32>
  return %padded : tensor<1x1x1x1xf32>
}
