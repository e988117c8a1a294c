// foldcheck-case: 1
// title: Folding a `pad` into an `insert_slice` with a negative stride moves its offset out of bounds
// dialect: linalg
// where: `FoldInsertPadIntoFill`
// pipeline: linalg-fold-unit-extent-dims
// signature: linalg.fill+tensor.pad+tensor.insert_slice-dynamic-invalid-ir
// cause: pattern:FoldInsertPadIntoFill
// condition: breaks down on linalg.fill, tensor.insert_slice, tensor.pad and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.insert_slice (i1, i1, index) -> i1
// detail:   ops       linalg.fill, tensor.pad, tensor.insert_slice
// detail:   cause     offset 0 is out-of-bounds: 6 >= 6
// detail:   pattern   FoldInsertPadIntoFill
func.func @f(%arg0: tensor<3x?x?xi1> {foldcheck.input = dense<true> : tensor<3x3x2xi1>}, %arg1: tensor<6x4x3xi1> {foldcheck.input = dense<true> : tensor<6x4x3xi1>}, %arg2: index {foldcheck.input = 4 : index}, %arg3: i1 {foldcheck.input = true}) -> tensor<6x4x3xi1> {
  %padded = tensor.pad %arg0 low[1, 1, 1] high[2, 0, 0] {
  ^bb0(%arg4: index, %arg5: index, %arg6: index):
    tensor.yield %arg3 : i1
  } : tensor<3x?x?xi1> to tensor<6x?x3xi1>
  %0 = linalg.fill ins(%arg3 : i1) outs(%arg1 : tensor<6x4x3xi1>) -> tensor<6x4x3xi1>
  %inserted_slice = tensor.insert_slice %padded into %0[5, 3, 0] [6, %arg2, 3] [-1, -1, 1] : tensor<6x?x3xi1> into tensor<6x4x3xi1>
  return %inserted_slice : tensor<6x4x3xi1>
}
