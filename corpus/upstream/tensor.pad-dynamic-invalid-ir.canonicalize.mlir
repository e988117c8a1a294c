// foldcheck-case: 1
// title: Folding a negative constant into a `pad` gives a size below zero
// dialect: tensor
// where: `FoldStaticPadding`
// arguable: The `pad` may be undefined when it runs.
// pipeline: canonicalize
// signature: tensor.pad-dynamic-invalid-ir
// cause: pattern:FoldStaticPadding
// condition: breaks down on tensor.pad and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.pad (i32, index, index, index, index) -> i32
// detail:   cause     the output does not parse again: expected non-function type
// detail:   pattern   FoldStaticPadding
// output: func.func @f(%arg0: tensor<1x1xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: i32 {foldcheck.input = 0 : i32}) -> tensor<4x?xi32> {
// output:   %padded = tensor.pad %arg0 low[%arg1, -2] high[%arg2, 0] {
// output:   ^bb0(%arg4: index, %arg5: index):
// output:     tensor.yield %arg3 : i32
// output:   } : tensor<1x1xi32> to tensor<4x-1xi32>
// output:   %cast = tensor.cast %padded : tensor<4x-1xi32> to tensor<4x?xi32>
// output:   return %cast : tensor<4x?xi32>
// output: }
func.func @f(%arg0: tensor<1x1xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: i32 {foldcheck.input = 0 : i32}) -> tensor<4x?xi32> {
  %c-2 = arith.constant -2 : index
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg0 low[%arg1, %c-2] high[%arg2, %c0] {
  ^bb0(%arg4: index, %arg5: index):
    tensor.yield %arg3 : i32
  } : tensor<1x1xi32> to tensor<4x?xi32>
  return %padded : tensor<4x?xi32>
}
