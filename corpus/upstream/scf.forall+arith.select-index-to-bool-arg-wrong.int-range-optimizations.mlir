// foldcheck-case: 1
// title: The result of `scf.forall` or `scf.parallel` is left out when ranges join
// dialect: scf
// where: `MaterializeKnownConstantValues`
// pipeline: int-range-optimizations
// signature: scf.forall+arith.select-index-to-bool-arg-wrong
// cause: pattern:MaterializeKnownConstantValues
// condition: needs arith.select, scf.forall and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.select (i1, i1, i1) -> i1
// detail:   ops       scf.forall, arith.select
// detail:   inputs    %arg0 = [false x 17], %arg1 = [true x 17], %arg2 = 0, %arg3 = [true x 17]
// detail:   operands  [0]: true, false, true
// detail:   expected  false (0x0)   MLIR arith.select: results are exact
// detail:   folded    true (0x1)   17 of 17 elements differ
// detail:   pattern   MaterializeKnownConstantValues
// output: func.func @f(%arg0: tensor<17xi1> {foldcheck.input = dense<false> : tensor<17xi1>}, %arg1: tensor<17xi1> {foldcheck.input = dense<true> : tensor<17xi1>}, %arg2: index {foldcheck.input = 0 : index}, %arg3: tensor<17xi1> {foldcheck.input = dense<true> : tensor<17xi1>}) -> tensor<17xi1> {
// output:   %cst = arith.constant dense<true> : tensor<17xi1>
// output:   return %cst : tensor<17xi1>
// output: }
func.func @f(%arg0: tensor<17xi1> {foldcheck.input = dense<false> : tensor<17xi1>}, %arg1: tensor<17xi1> {foldcheck.input = dense<true> : tensor<17xi1>}, %arg2: index {foldcheck.input = 0 : index}, %arg3: tensor<17xi1> {foldcheck.input = dense<true> : tensor<17xi1>}) -> tensor<17xi1> {
  %0:2 = scf.forall (%arg4) = (%arg2) to (0) step (1) shared_outs(%arg5 = %arg3, %arg6 = %arg0) -> (tensor<17xi1>, tensor<17xi1>) {
    scf.forall.in_parallel {
    }
  }
  %cst = arith.constant dense<true> : tensor<17xi1>
  %1 = arith.select %arg1, %0#1, %cst : tensor<17xi1>, tensor<17xi1>
  return %1 : tensor<17xi1>
}
