// foldcheck-case: 1
// pipeline: scf-for-loop-peeling
// signature: scf.for-index-arg-adds-undefined-wrong
// cause: fold:affine.apply
// condition: needs scf.for and i8 or i64 or index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (index, index, index, index) -> index
// detail:   inputs    %arg0 = 0
// detail:   expected  -1056768420325199542   MLIR scf.for: results are exact
// detail:   folded    undefined: the counter overflows, in scf.for
// detail:   pattern   ForLoopPeelingPattern
func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
  %c-9223372036854775807 = arith.constant -9223372036854775807 : index
  %c1777458799051094180 = arith.constant 1777458799051094180 : index
  %c8166603616529576265 = arith.constant 8166603616529576265 : index
  %0 = scf.for %arg1 = %c-9223372036854775807 to %c1777458799051094180 step %c8166603616529576265 iter_args(%arg2 = %arg0) -> (index) {
    scf.yield %arg1 : index
  }
  return %0 : index
}
