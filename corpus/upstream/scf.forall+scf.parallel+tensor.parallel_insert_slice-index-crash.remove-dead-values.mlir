// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: scf.forall+scf.parallel+tensor.parallel_insert_slice-index-crash
// cause: pass:remove-dead-values
// condition: breaks down on scf.forall, scf.parallel and tensor.parallel_insert_slice
// verdict: crash
// scope: spec
// headline: crash on scf.forall (index, index, bf16) -> bf16
// detail:   ops       scf.forall, scf.parallel, tensor.parallel_insert_slice
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:ParallelOpSingleOrZeroIterationDimsFolder
func.func @f(%arg0: tensor<1x1xbf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xbf16>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 1 : index}, %arg3: tensor<5x1xbf16> {foldcheck.input = dense<0.000000e+00> : tensor<5x1xbf16>}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 0 : index}, %arg7: index {foldcheck.input = 0 : index}, %arg8: index {foldcheck.input = 0 : index}, %arg9: index {foldcheck.input = 0 : index}, %arg10: tensor<1x1xbf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xbf16>}) -> tensor<5x1xbf16> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.forall (%arg11) = (%arg1) to (0) step (%arg2) shared_outs(%arg12 = %arg3) -> (tensor<5x1xbf16>) {
    %1 = scf.parallel (%arg13, %arg14, %arg15) = (%arg4, %arg5, %c0) to (%arg6, %arg7, %c1) step (%arg8, %arg9, %c1) init (%arg10) -> tensor<1x1xbf16> {
      %cst = arith.constant dense<0x7F80> : tensor<1x1xbf16>
      scf.reduce(%cst : tensor<1x1xbf16>) {
      ^bb0(%arg16: tensor<1x1xbf16>, %arg17: tensor<1x1xbf16>):
        scf.reduce.return %arg0 : tensor<1x1xbf16>
      }
    }
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %1 into %arg12[%arg1, 0] [1, 1] [0, 0] : tensor<1x1xbf16> into tensor<5x1xbf16>
    }
  }
  return %0 : tensor<5x1xbf16>
}
