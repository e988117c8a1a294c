// foldcheck-case: 1
// pipeline: int-range-optimizations
// signature: scf.for+scf.if-index-arg-wrong
// cause: pattern:MaterializeKnownConstantValues
// condition: needs scf.for, scf.if and i1 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (index, index, index, index) -> index
// detail:   ops       scf.for, scf.if
// detail:   inputs    %arg0 = 0, %arg1 = true, %arg2 = 1
// detail:   operands  9223372036854775805, -9223372036854775805, 1, 0
// detail:   expected  -9223372036854775806 (0x8000000000000002)   MLIR scf.for: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// detail:   pattern   MaterializeKnownConstantValues
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i1 {foldcheck.input = true}, %arg2: index {foldcheck.input = 1 : index}) -> index {
// output:   %c0 = arith.constant 0 : index
// output:   %c-9223372036854775805 = arith.constant -9223372036854775805 : index
// output:   %c9223372036854775805 = arith.constant 9223372036854775805 : index
// output:   %0 = scf.for unsigned %arg3 = %c9223372036854775805 to %c-9223372036854775805 step %arg2 iter_args(%arg4 = %arg0) -> (index) {
// output:     scf.yield %c0 : index
// output:   }
// output:   return %0 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i1 {foldcheck.input = true}, %arg2: index {foldcheck.input = 1 : index}) -> index {
  %c-9223372036854775805 = arith.constant -9223372036854775805 : index
  %c9223372036854775805 = arith.constant 9223372036854775805 : index
  %0 = scf.for unsigned %arg3 = %c9223372036854775805 to %c-9223372036854775805 step %arg2 iter_args(%arg4 = %arg0) -> (index) {
    %c0 = arith.constant 0 : index
    %1 = scf.if %arg1 -> (index) {
      scf.yield %arg3 : index
    } else {
      scf.yield %c0 : index
    }
    scf.yield %1 : index
  }
  return %0 : index
}
