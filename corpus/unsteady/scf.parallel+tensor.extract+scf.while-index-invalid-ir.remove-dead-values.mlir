// foldcheck-case: 1
// unsteady: true
// pipeline: remove-dead-values
// signature: scf.parallel+tensor.extract+scf.while-index-invalid-ir
// cause: pass:remove-dead-values
// condition: breaks down on scf.parallel, scf.while and tensor.dim or tensor.extract
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.while (index, i1, i1, i1) -> index, i32, index, i1, i1
// detail:   ops       scf.parallel, tensor.extract, scf.while
// detail:   cause     MLIR, on the subject's output, was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: i1 {foldcheck.input = false}, %arg3: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 0 : index}, %arg7: index {foldcheck.input = 0 : index}, %arg8: index {foldcheck.input = 1 : index}, %arg9: index {foldcheck.input = 1 : index}, %arg10: i1 {foldcheck.input = true}, %arg11: i1 {foldcheck.input = true}, %arg12: i1 {foldcheck.input = true}, %arg13: index {foldcheck.input = 0 : index}) -> index {
  %0 = scf.parallel (%arg14, %arg15) = (%arg4, %arg5) to (%arg6, %arg7) step (%arg8, %arg9) init (%arg3) -> tensor<1xindex> {
    %cst = arith.constant dense<0> : tensor<1xindex>
    scf.reduce(%cst : tensor<1xindex>) {
    ^bb0(%arg16: tensor<1xindex>, %arg17: tensor<1xindex>):
      scf.reduce.return %arg0 : tensor<1xindex>
    }
  }
  %1:5 = scf.while (%arg14 = %0, %arg15 = %arg10, %arg16 = %arg11, %arg17 = %arg12) : (tensor<1xindex>, i1, i1, i1) -> (index, i32, tensor<1xindex>, i1, i1) {
    %extracted = tensor.extract %arg14[%arg13] : tensor<1xindex>
    scf.condition(%arg15) %extracted, %arg1, %arg14, %arg16, %arg17 : index, i32, tensor<1xindex>, i1, i1
  } do {
  ^bb0(%arg14: index, %arg15: i32, %arg16: tensor<1xindex>, %arg17: i1, %arg18: i1):
    scf.yield %arg16, %arg17, %arg18, %arg2 : tensor<1xindex>, i1, i1, i1
  }
  return %1#0 : index
}
