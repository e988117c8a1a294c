// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: function.f-branch-empty-invalid-ir
// cause: pass:remove-dead-values
// condition: breaks down on a branch and an empty tensor
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from @f
// detail:   cause     branch has 1 operands for successor #1, but target block has 0
func.func @f(%arg0: tensor<2x0xi8> {foldcheck.input = dense<> : tensor<2x0xi8>}, %arg1: tensor<2x0xi8> {foldcheck.input = dense<> : tensor<2x0xi8>}) -> tensor<2x0xi8> {
  %false = arith.constant false
  cf.cond_br %false, ^bb1, ^bb2(%arg1 : tensor<2x0xi8>)
^bb1:  // pred: ^bb0
  cf.br ^bb2(%arg0 : tensor<2x0xi8>)
^bb2(%0: tensor<2x0xi8>):  // 2 preds: ^bb0, ^bb1
  return %0 : tensor<2x0xi8>
}
