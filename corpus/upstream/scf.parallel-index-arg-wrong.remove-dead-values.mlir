// foldcheck-case: 1
// title: `scf.parallel` is removed when the distance of its bounds overflows
// dialect: scf
// where: `ParallelOpSingleOrZeroIterationDimsFolder`
// pipeline: remove-dead-values
// signature: scf.parallel-index-arg-wrong
// cause: pattern:ParallelOpSingleOrZeroIterationDimsFolder
// condition: needs scf.parallel and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.parallel (index, index, index, index, index, index, index, index, index, index) -> index
// detail:   inputs    %arg0 = 12542587437066, %arg1 = 0, %arg2 = 1, %arg3 = 0, %arg4 = 12542587437058, %arg5 = 1, %arg6 = 1, %arg7 = 1
// detail:   operands  0, 12542587437058, -9223372036854775807, 1, 12542587437066, 1, 1, 1, 9223372036854775807, 0
// detail:   expected  1 (0x0000000000000001)   MLIR scf.parallel: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// detail:   pattern   ParallelOpSingleOrZeroIterationDimsFolder
// output: func.func @f(%arg0: index {foldcheck.input = 12542587437066 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 1 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 12542587437058 : index}, %arg5: index {foldcheck.input = 1 : index}, %arg6: index {foldcheck.input = 1 : index}, %arg7: index {foldcheck.input = 1 : index}, %arg8: index {foldcheck.input = 9223372036854775807 : index}) -> index {
// output:   return %arg1 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = 12542587437066 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 1 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 12542587437058 : index}, %arg5: index {foldcheck.input = 1 : index}, %arg6: index {foldcheck.input = 1 : index}, %arg7: index {foldcheck.input = 1 : index}, %arg8: index {foldcheck.input = 9223372036854775807 : index}) -> index {
  %c-9223372036854775807 = arith.constant -9223372036854775807 : index
  %c1 = arith.constant 1 : index
  %0 = scf.parallel (%arg9, %arg10, %arg11) = (%arg3, %arg4, %c-9223372036854775807) to (%arg5, %arg0, %c1) step (%arg6, %arg7, %arg8) init (%arg1) -> index {
    scf.reduce(%c-9223372036854775807 : index) {
    ^bb0(%arg12: index, %arg13: index):
      scf.reduce.return %arg2 : index
    }
  }
  return %0 : index
}
