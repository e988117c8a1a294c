// foldcheck-case: 1
// pipeline: sccp
// signature: scf.forall-int-arg-branch-wrong
// cause: pass:sccp
// condition: needs scf.forall and a branch
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.forall (i32) -> i32
// detail:   inputs    %arg0 = [[[0], [0]]], %arg1 = true
// detail:   operands  [0, 0, 0]: [[[0], [0]]]
// detail:   expected  0 (0x00000000)   MLIR scf.forall: results are exact
// detail:   folded    1 (0x00000001)   2 of 2 elements differ
func.func @f(%arg0: tensor<1x2x1xi32> {foldcheck.input = dense<0> : tensor<1x2x1xi32>}, %arg1: i1 {foldcheck.input = true}) -> tensor<1x2x1xi32> {
  %cst = arith.constant dense<1> : tensor<1x2x1xi32>
  %0 = scf.forall (%arg2, %arg3, %arg4) in (0, 0, 0) shared_outs(%arg5 = %arg0) -> (tensor<1x2x1xi32>) {
    scf.forall.in_parallel {
    }
  }
  cf.cond_br %arg1, ^bb1, ^bb2(%cst : tensor<1x2x1xi32>)
^bb1:  // pred: ^bb0
  cf.br ^bb2(%0 : tensor<1x2x1xi32>)
^bb2(%1: tensor<1x2x1xi32>):  // 2 preds: ^bb0, ^bb1
  return %1 : tensor<1x2x1xi32>
}
