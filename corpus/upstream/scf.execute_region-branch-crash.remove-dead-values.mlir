// foldcheck-case: 1
// title: Removing a dead result of an `execute_region` of several blocks
// dialect: scf
// where: The pass
// pipeline: remove-dead-values
// signature: scf.execute_region-branch-crash
// cause: pass:remove-dead-values
// condition: breaks down on scf.execute_region and a branch
// verdict: crash
// scope: spec
// headline: crash on scf.execute_region () -> i32, i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: vector<3x3x3xi32> {foldcheck.input = dense<0> : vector<3x3x3xi32>}, %arg1: tensor<3x3x3xi32> {foldcheck.input = dense<0> : tensor<3x3x3xi32>}) -> tensor<3x3x3xi32> {
  %0:2 = scf.execute_region -> (vector<3x3x3xi32>, tensor<3x3x3xi32>) {
    cf.br ^bb1(%arg0, %arg1 : vector<3x3x3xi32>, tensor<3x3x3xi32>)
  ^bb1(%1: vector<3x3x3xi32>, %2: tensor<3x3x3xi32>):  // pred: ^bb0
    scf.yield %1, %2 : vector<3x3x3xi32>, tensor<3x3x3xi32>
  }
  return %0#1 : tensor<3x3x3xi32>
}
