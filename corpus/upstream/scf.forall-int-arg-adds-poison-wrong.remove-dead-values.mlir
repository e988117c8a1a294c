// foldcheck-case: 1
// title: A shared output of `scf.forall` is taken for dead
// dialect: scf
// where: The pass
// pipeline: remove-dead-values
// signature: scf.forall-int-arg-adds-poison-wrong
// cause: pass:remove-dead-values
// condition: needs scf.forall
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.forall (i32) -> i32
// detail:   inputs    %arg0 = [0, 0]
// detail:   operands  [0]: [0, 0]
// detail:   expected  0 (0x00000000)   MLIR scf.forall: results are exact
// detail:   folded    poison   2 of 2 elements differ
// detail:   pattern   ForallOpIterArgsFolder
// output: func.func @f(%arg0: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}) -> tensor<2xi32> {
// output:   %0 = ub.poison : tensor<2xi32>
// output:   return %0 : tensor<2xi32>
// output: }
func.func @f(%arg0: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}) -> tensor<2xi32> {
  %0 = scf.forall (%arg1) in (0) shared_outs(%arg2 = %arg0) -> (tensor<2xi32>) {
    scf.forall.in_parallel {
    }
  }
  return %0 : tensor<2xi32>
}
