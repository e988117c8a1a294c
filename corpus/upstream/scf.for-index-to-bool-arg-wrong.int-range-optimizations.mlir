// foldcheck-case: 1
// title: An unsigned loop's counter gets the range of a signed one
// dialect: scf
// where: `visitNonControlFlowArguments`
// pipeline: int-range-optimizations
// signature: scf.for-index-to-bool-arg-wrong
// cause: pattern:MaterializeKnownConstantValues
// condition: needs scf.for and index or integer operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (index, index, index, i1, index) -> i1, index
// detail:   inputs    %arg0 = true, %arg1 = -8, %arg2 = 2305843009213693951
// detail:   operands  9223372036854775807, -8, 2305843009213693951, true, 0
// detail:   expected  -2305843009213693956 (0xDFFFFFFFFFFFFFFC)   MLIR scf.for: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// detail:   pattern   MaterializeKnownConstantValues
// output: func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: index {foldcheck.input = -8 : index}, %arg2: index {foldcheck.input = 2305843009213693951 : index}) -> index {
// output:   %c0 = arith.constant 0 : index
// output:   return %c0 : index
// output: }
func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: index {foldcheck.input = -8 : index}, %arg2: index {foldcheck.input = 2305843009213693951 : index}) -> index {
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %c0 = arith.constant 0 : index
  %0:2 = scf.for unsigned %arg3 = %c9223372036854775807 to %arg1 step %arg2 iter_args(%arg4 = %arg0, %arg5 = %c0) -> (i1, index) {
    scf.yield %arg4, %arg3 : i1, index
  }
  return %0#1 : index
}
