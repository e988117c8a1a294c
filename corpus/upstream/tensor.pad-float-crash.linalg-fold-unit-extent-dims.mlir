// foldcheck-case: 1
// pipeline: linalg-fold-unit-extent-dims
// signature: tensor.pad-float-crash
// cause: pattern:DropPadUnitDims
// condition: breaks down on tensor.pad and tf32 operands
// verdict: crash
// scope: spec
// headline: crash on tensor.pad (tf32, index) -> tf32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1xtf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xtf32>}) -> tensor<1xtf32> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg0 low[0] high[%c0] {
  ^bb0(%arg1: index):
    %cst = arith.constant -1.756350e-39 : tf32
    tensor.yield %cst : tf32
  } : tensor<1xtf32> to tensor<1xtf32>
  return %padded : tensor<1xtf32>
}
