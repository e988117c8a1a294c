// foldcheck-case: 1
// unsteady: true
// pipeline: remove-dead-values
// signature: scf.parallel-branch-invalid-ir
// cause: pass:remove-dead-values
// condition: breaks down on scf.parallel and a branch
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.parallel (index, index, index, index, index, index, index, index, index, f16) -> f16
// detail:   cause     MLIR, on the subject's output, was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: f16 {foldcheck.input = 0.000000e+00 : f16}, %arg3: i1 {foldcheck.input = true}, %arg4: f16 {foldcheck.input = 0.000000e+00 : f16}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 0 : index}, %arg7: index {foldcheck.input = 0 : index}, %arg8: index {foldcheck.input = 0 : index}, %arg9: index {foldcheck.input = 1 : index}, %arg10: index {foldcheck.input = 1 : index}, %arg11: index {foldcheck.input = 1 : index}) -> (i1, f16) {
  %0 = scf.parallel (%arg12, %arg13, %arg14) = (%arg5, %arg6, %arg7) to (%arg8, %arg0, %arg1) step (%arg9, %arg10, %arg11) init (%arg4) -> f16 {
    %cst = arith.constant 5.960460e-08 : f16
    scf.reduce(%cst : f16) {
    ^bb0(%arg15: f16, %arg16: f16):
      scf.reduce.return %arg2 : f16
    }
  }
  cf.br ^bb1(%0 : f16)
^bb1(%1: f16):  // pred: ^bb0
  return %arg3, %1 : i1, f16
}
