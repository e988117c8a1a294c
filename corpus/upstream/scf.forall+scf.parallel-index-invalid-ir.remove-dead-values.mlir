// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: scf.forall+scf.parallel-index-invalid-ir
// cause: pass:remove-dead-values
// condition: breaks down on scf.forall and scf.parallel
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.parallel (index, index, index, i8) -> i8
// detail:   ops       scf.forall, scf.parallel
// detail:   cause     MLIR, on the subject's output, was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<3x3x2xi8> {foldcheck.input = dense<0> : tensor<3x3x2xi8>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: tensor<3x3x2xi8> {foldcheck.input = dense<0> : tensor<3x3x2xi8>}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 1 : index}, %arg6: tensor<3x3x2xi8> {foldcheck.input = dense<0> : tensor<3x3x2xi8>}) -> tensor<3x3x2xi8> {
  %cst = arith.constant dense<0> : tensor<3x3x2xi8>
  %0:2 = scf.forall (%arg7) in (%arg1) shared_outs(%arg8 = %arg2, %arg9 = %arg6) -> (tensor<3x3x2xi8>, tensor<3x3x2xi8>) {
    scf.forall.in_parallel {
    }
  }
  %1 = scf.parallel (%arg7) = (%arg3) to (%arg4) step (%arg5) init (%0#1) -> tensor<3x3x2xi8> {
    scf.reduce(%cst : tensor<3x3x2xi8>) {
    ^bb0(%arg8: tensor<3x3x2xi8>, %arg9: tensor<3x3x2xi8>):
      scf.reduce.return %arg0 : tensor<3x3x2xi8>
    }
  }
  return %1 : tensor<3x3x2xi8>
}
