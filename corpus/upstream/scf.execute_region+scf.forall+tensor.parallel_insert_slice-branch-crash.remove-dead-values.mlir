// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: scf.execute_region+scf.forall+tensor.parallel_insert_slice-branch-crash
// cause: pass:remove-dead-values
// condition: breaks down on scf.execute_region, scf.forall, tensor.parallel_insert_slice and a branch
// verdict: crash
// scope: spec
// headline: crash on scf.forall (index, i32, i32) -> i32, i32
// detail:   ops       scf.execute_region, scf.forall, tensor.parallel_insert_slice
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg1: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg2: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg3: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg4: index {foldcheck.input = 0 : index}) -> tensor<1xi32> {
  %0:2 = scf.forall (%arg5) in (%arg4) shared_outs(%arg6 = %arg0, %arg7 = %arg3) -> (tensor<1xi32>, tensor<1xi32>) {
    %1:2 = scf.execute_region -> (tensor<1xi32>, tensor<1xi32>) {
      cf.br ^bb1(%arg1, %arg2 : tensor<1xi32>, tensor<1xi32>)
    ^bb1(%2: tensor<1xi32>, %3: tensor<1xi32>):  // pred: ^bb0
      scf.yield %2, %3 : tensor<1xi32>, tensor<1xi32>
    }
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %1#1 into %arg7[%arg5] [1] [0] : tensor<1xi32> into tensor<1xi32>
    }
  }
  return %0#1 : tensor<1xi32>
}
