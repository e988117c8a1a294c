// foldcheck-case: 1
// unsteady: true
// pipeline: remove-dead-values
// signature: scf.forall+scf.parallel+tensor.parallel_insert_slice+tensor.parallel_insert_slice-float-crash
// cause: pass:remove-dead-values
// condition: breaks down on scf.forall, scf.parallel, tensor.parallel_insert_slice and tensor.parallel_insert_slice
// verdict: crash
// scope: spec
// headline: crash on scf.forall (bf16, bf16) -> bf16, bf16
// detail:   ops       scf.forall, scf.parallel, tensor.parallel_insert_slice, tensor.parallel_insert_slice
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:ForallOpSingleOrZeroIterationDimsFolder
func.func @f(%arg0: tensor<1x1x1x2x3xbf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x2x3xbf16>}, %arg1: tensor<1x1x1x2x3xbf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x2x3xbf16>}, %arg2: tensor<3x1x1x2x3xbf16> {foldcheck.input = dense<0.000000e+00> : tensor<3x1x1x2x3xbf16>}, %arg3: tensor<3x1x1x2x3xbf16> {foldcheck.input = dense<0.000000e+00> : tensor<3x1x1x2x3xbf16>}, %arg4: tensor<1x1x1x2x3xbf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x2x3xbf16>}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 0 : index}, %arg7: index {foldcheck.input = 0 : index}, %arg8: index {foldcheck.input = 0 : index}, %arg9: index {foldcheck.input = 1 : index}, %arg10: index {foldcheck.input = 1 : index}) -> tensor<3x1x1x2x3xbf16> {
  %0:2 = scf.forall (%arg11, %arg12, %arg13) in (3, 1, 1) shared_outs(%arg14 = %arg2, %arg15 = %arg3) -> (tensor<3x1x1x2x3xbf16>, tensor<3x1x1x2x3xbf16>) {
    %1 = scf.parallel (%arg16, %arg17) = (%arg5, %arg6) to (%arg7, %arg8) step (%arg9, %arg10) init (%arg4) -> tensor<1x1x1x2x3xbf16> {
      %cst = arith.constant dense<0.000000e+00> : tensor<1x1x1x2x3xbf16>
      scf.reduce(%cst : tensor<1x1x1x2x3xbf16>) {
      ^bb0(%arg18: tensor<1x1x1x2x3xbf16>, %arg19: tensor<1x1x1x2x3xbf16>):
        scf.reduce.return %arg1 : tensor<1x1x1x2x3xbf16>
      }
    }
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %1 into %arg14[%arg5, %arg5, %arg5, 0, 0] [1, 1, 1, 2, 3] [0, 0, 0, 1, 1] : tensor<1x1x1x2x3xbf16> into tensor<3x1x1x2x3xbf16>
      tensor.parallel_insert_slice %arg0 into %arg15[%arg5, %arg5, %arg5, 0, 0] [1, 1, 1, 2, 3] [0, 0, 0, 1, 1] : tensor<1x1x1x2x3xbf16> into tensor<3x1x1x2x3xbf16>
    }
  }
  return %0#1 : tensor<3x1x1x2x3xbf16>
}
