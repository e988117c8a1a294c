// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: function.f-branch-empty-invalid-ir
// cause: pass:remove-dead-values
// condition: breaks down on a branch and an empty tensor
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from @f
// detail:   cause     branch has 1 operands for successor #1, but target block has 0
func.func @f(%arg0: tensor<1x0xi8> {foldcheck.input = dense<> : tensor<1x0xi8>}, %arg1: tensor<2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2xf32>}, %arg2: i1 {foldcheck.input = false}, %arg3: tensor<2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2xf32>}) -> (tensor<1x0xi8>, tensor<2xf32>) {
  %false = arith.constant false
  cf.cond_br %arg2, ^bb1, ^bb2(%arg0 : tensor<1x0xi8>)
^bb1:  // pred: ^bb0
  ub.unreachable
^bb2(%0: tensor<1x0xi8>):  // pred: ^bb0
  cf.cond_br %false, ^bb3, ^bb4(%arg3 : tensor<2xf32>)
^bb3:  // pred: ^bb2
  cf.br ^bb4(%arg1 : tensor<2xf32>)
^bb4(%1: tensor<2xf32>):  // 2 preds: ^bb2, ^bb3
  return %0, %1 : tensor<1x0xi8>, tensor<2xf32>
}
