// foldcheck-case: 1
// pipeline: convert-scf-to-cf
// signature: scf.for+tosa.cond_if-index-invalid-ir
// cause: pattern:ForLowering
// condition: breaks down on scf.for, tosa.cond_if and i1 or index or integer operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tosa.cond_if (i1, i1) -> i1
// detail:   ops       scf.for, tosa.cond_if
// detail:   cause     'tosa.cond_if' op expects region #1 to have 0 or 1 blocks
func.func @f(%arg0: tensor<2xi1> {foldcheck.input = dense<true> : tensor<2xi1>}, %arg1: tensor<i1> {foldcheck.input = dense<true> : tensor<i1>}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: tensor<2xi1> {foldcheck.input = dense<true> : tensor<2xi1>}) -> tensor<2xi1> {
  %0 = tosa.cond_if %arg1 (%arg6 = %arg0) : tensor<i1> (tensor<2xi1>) -> tensor<2xi1> {
  ^bb0(%arg6: tensor<2xi1>):
    tosa.yield %arg6 : tensor<2xi1>
  } else {
  ^bb0(%arg6: tensor<2xi1>):
    %1 = scf.for %arg7 = %arg2 to %arg3 step %arg4 iter_args(%arg8 = %arg5) -> (tensor<2xi1>) {
      scf.yield %arg5 : tensor<2xi1>
    }
    tosa.yield %1 : tensor<2xi1>
  }
  return %0 : tensor<2xi1>
}
