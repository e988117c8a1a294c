// foldcheck-case: 1
// title: Moving an `expand_shape` before a `pad` takes it out of a branch that does not run
// dialect: linalg
// where: `FoldReshapeWithProducerPadOpByExpansion`
// arguable: The `expand_shape` would be undefined if it ran.
// pipeline: linalg-fuse-elementwise-ops
// signature: scf.if+tensor.pad+tensor.expand_shape-bool-to-int-arg-dynamic-adds-undefined-wrong
// cause: pattern:FoldReshapeWithProducerPadOpByExpansion
// condition: needs scf.if, tensor.expand_shape, tensor.pad and a dynamic size
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.if (i1) -> i32
// detail:   ops       scf.if, tensor.pad, tensor.expand_shape
// detail:   inputs    %arg0 = [0 x 16], %arg1 = false, %arg2 = [0 x 24], %arg3 = 0
// detail:   expected  [0 x 24]   MLIR scf.if: results are exact
// detail:   folded    undefined: a group of sizes does not multiply to the operand's, in tensor.expand_shape
// detail:   pattern   FoldReshapeWithProducerPadOpByExpansion
// output: func.func @f(%arg0: tensor<?x4x4xi32> {foldcheck.input = dense<0> : tensor<1x4x4xi32>}, %arg1: i1 {foldcheck.input = false}, %arg2: tensor<?x1x1x4x6xi32> {foldcheck.input = dense<0> : tensor<1x1x1x4x6xi32>}, %arg3: i32 {foldcheck.input = 0 : i32}) -> tensor<?x1x1x4x6xi32> {
// output:   %expanded = tensor.expand_shape %arg0 [[0, 1], [2, 3], [4]] output_shape [0, 0, 0, 0, 4] : tensor<?x4x4xi32> into tensor<?x1x1x4x4xi32>
// output:   %0 = scf.if %arg1 -> (tensor<?x1x1x4x6xi32>) {
// output:     %padded = tensor.pad %expanded low[0, 0, 0, 0, 2] high[0, 0, 0, 0, 0] {
// output:     ^bb0(%arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: index):
// output:       tensor.yield %arg3 : i32
// output:     } : tensor<?x1x1x4x4xi32> to tensor<?x1x1x4x6xi32>
// output:     scf.yield %padded : tensor<?x1x1x4x6xi32>
// output:   } else {
// output:     scf.yield %arg2 : tensor<?x1x1x4x6xi32>
// output:   }
// output:   return %0 : tensor<?x1x1x4x6xi32>
// output: }
func.func @f(%arg0: tensor<?x4x4xi32> {foldcheck.input = dense<0> : tensor<1x4x4xi32>}, %arg1: i1 {foldcheck.input = false}, %arg2: tensor<?x1x1x4x6xi32> {foldcheck.input = dense<0> : tensor<1x1x1x4x6xi32>}, %arg3: i32 {foldcheck.input = 0 : i32}) -> tensor<?x1x1x4x6xi32> {
  %0 = scf.if %arg1 -> (tensor<?x1x1x4x6xi32>) {
    %padded = tensor.pad %arg0 low[0, 0, 2] high[0, 0, 0] {
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      tensor.yield %arg3 : i32
    } : tensor<?x4x4xi32> to tensor<?x4x6xi32>
    %expanded = tensor.expand_shape %padded [[0, 1], [2, 3], [4]] output_shape [0, 0, 0, 0, 0] : tensor<?x4x6xi32> into tensor<?x1x1x4x6xi32>
    scf.yield %expanded : tensor<?x1x1x4x6xi32>
  } else {
    scf.yield %arg2 : tensor<?x1x1x4x6xi32>
  }
  return %0 : tensor<?x1x1x4x6xi32>
}
