// foldcheck-case: 1
// title: A `pad` that crops more than its source holds leaves a size below zero, in a branch that never runs
// dialect: linalg
// where: The pass
// arguable: The `pad` would be undefined if it ran.
// pipeline: linalg-fold-unit-extent-dims
// signature: linalg.fill+scf.if+tensor.pad-dynamic-invalid-ir
// cause: pass:linalg-fold-unit-extent-dims
// condition: breaks down on linalg.fill, scf.if, tensor.pad and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.if (i1) -> i1
// detail:   ops       linalg.fill, scf.if, tensor.pad
// detail:   cause     'linalg.fill' op unexpected result less than 0 at expression #0 in (d0) -> (d0)
// detail:   pattern   FoldFillWithPad
func.func @f(%arg0: i1 {foldcheck.input = false}, %arg1: tensor<?xi1> {foldcheck.input = dense<true> : tensor<1xi1>}, %arg2: i1 {foldcheck.input = true}, %arg3: tensor<1xi1> {foldcheck.input = dense<true> : tensor<1xi1>}) -> tensor<?xi1> {
  %c0 = arith.constant 0 : index
  %c-2 = arith.constant -2 : index
  %0 = linalg.fill ins(%arg2 : i1) outs(%arg3 : tensor<1xi1>) -> tensor<1xi1>
  %1 = scf.if %arg0 -> (tensor<?xi1>) {
    %padded = tensor.pad %0 low[%c0] high[%c-2] {
    ^bb0(%arg4: index):
      tensor.yield %arg2 : i1
    } : tensor<1xi1> to tensor<?xi1>
    scf.yield %padded : tensor<?xi1>
  } else {
    scf.yield %arg1 : tensor<?xi1>
  }
  return %1 : tensor<?xi1>
}
