// foldcheck-case: 1
// title: The decomposition of an empty `pad` builds a slice that is out of bounds
// dialect: tensor
// where: `DecomposePadOpPattern`
// pipeline: convert-tensor-to-linalg
// signature: tensor.pad-empty-nofold-invalid-ir
// cause: pattern:DecomposePadOpPattern
// condition: breaks down on tensor.pad, an empty tensor and the nofold flag
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.pad (i32) -> i32
// detail:   cause     offset 0 is out-of-bounds: 0 >= 0
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: tensor<0xi32> {foldcheck.input = dense<> : tensor<0xi32>}) -> tensor<0xi32> {
  %padded = tensor.pad %arg1 nofold low[0] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i32
  } : tensor<0xi32> to tensor<0xi32>
  return %padded : tensor<0xi32>
}
