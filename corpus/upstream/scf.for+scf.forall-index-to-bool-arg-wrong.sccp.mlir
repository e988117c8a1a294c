// foldcheck-case: 1
// pipeline: sccp
// signature: scf.for+scf.forall-index-to-bool-arg-wrong
// cause: pass:sccp
// condition: needs scf.for and scf.forall
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (index, index, index, i1) -> i1
// detail:   ops       scf.for, scf.forall
// detail:   inputs    %arg0 = [[true, true, true], [true, true, true]], %arg1 = 9223372036846387201, %arg2 = 9223372036854775807, %arg3 = 4194303, %arg4 = 0
// detail:   operands  [0, 0]: 9223372036846387201, 9223372036854775807, 4194303, [[false, false, false], [false, false, false]]
// detail:   expected  true (0x1)   MLIR scf.for: results are exact
// detail:   folded    false (0x0)   6 of 6 elements differ
// output: func.func @f(%arg0: tensor<2x3xi1> {foldcheck.input = dense<true> : tensor<2x3xi1>}, %arg1: index {foldcheck.input = 9223372036846387201 : index}, %arg2: index {foldcheck.input = 9223372036854775807 : index}, %arg3: index {foldcheck.input = 4194303 : index}, %arg4: index {foldcheck.input = 0 : index}) -> tensor<2x3xi1> {
// output:   %cst = arith.constant dense<false> : tensor<2x3xi1>
// output:   return %cst : tensor<2x3xi1>
// output: }
func.func @f(%arg0: tensor<2x3xi1> {foldcheck.input = dense<true> : tensor<2x3xi1>}, %arg1: index {foldcheck.input = 9223372036846387201 : index}, %arg2: index {foldcheck.input = 9223372036854775807 : index}, %arg3: index {foldcheck.input = 4194303 : index}, %arg4: index {foldcheck.input = 0 : index}) -> tensor<2x3xi1> {
  %cst = arith.constant dense<false> : tensor<2x3xi1>
  %0 = scf.for %arg5 = %arg1 to %arg2 step %arg3 iter_args(%arg6 = %cst) -> (tensor<2x3xi1>) {
    %1 = scf.forall (%arg7) = (%arg4) to (0) step (1) shared_outs(%arg8 = %arg0) -> (tensor<2x3xi1>) {
      scf.forall.in_parallel {
      }
    }
    scf.yield %1 : tensor<2x3xi1>
  }
  return %0 : tensor<2x3xi1>
}
