// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: scf.execute_region+scf.forall-branch-crash
// cause: pass:remove-dead-values
// condition: breaks down on scf.execute_region, scf.forall and a branch
// verdict: crash
// scope: spec
// headline: crash on scf.execute_region () -> i32
// detail:   ops       scf.execute_region, scf.forall
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<2x2xi32> {foldcheck.input = dense<0> : tensor<2x2xi32>}) -> tensor<2x2xi32> {
  %0 = scf.forall (%arg1, %arg2) in (0, 0) shared_outs(%arg3 = %arg0) -> (tensor<2x2xi32>) {
    scf.forall.in_parallel {
    }
  }
  %1 = scf.execute_region -> tensor<2x2xi32> {
    cf.br ^bb1(%0 : tensor<2x2xi32>)
  ^bb1(%2: tensor<2x2xi32>):  // pred: ^bb0
    scf.yield %2 : tensor<2x2xi32>
  }
  return %1 : tensor<2x2xi32>
}
