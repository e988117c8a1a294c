// foldcheck-case: 1
// unsteady: true
// pipeline: scf-forall-to-for
// signature: scf.forall-int-invalid-ir
// cause: pass:scf-forall-to-for
// condition: breaks down on scf.forall
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.forall (i32) -> i32
// detail:   cause     MLIR, on the subject's output, was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}) -> tensor<2xi32> {
  %0 = scf.forall (%arg1) in (0) shared_outs(%arg2 = %arg0) -> (tensor<2xi32>) {
    scf.forall.in_parallel {
    }
  }
  return %0 : tensor<2xi32>
}
