// foldcheck-case: 1
// title: Range folding moves poison into a bound of a loop that makes no trip
// dialect: scf
// where: The pass
// pipeline: scf-for-loop-range-folding
// signature: arith.addi+scf.for-index-arg-poison-adds-undefined-wrong
// cause: pass:scf-for-loop-range-folding
// condition: needs arith.addi or arith.muli, scf.for, index or integer operands and a poison constant
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (index, index, index, index) -> index
// detail:   ops       arith.addi, scf.for
// detail:   inputs    %arg0 = 0, %arg1 = 0, %arg2 = 0, %arg3 = 1
// detail:   expected  0   MLIR scf.for: results are exact
// detail:   folded    undefined: a loop bound is poison, in scf.for
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 1 : index}) -> index {
// output:   %0 = ub.poison : index
// output:   %1 = arith.addi %arg1, %0 : index
// output:   %2 = arith.addi %arg2, %0 : index
// output:   %3 = scf.for %arg4 = %1 to %2 step %arg3 iter_args(%arg5 = %arg0) -> (index) {
// output:     scf.yield %arg4 : index
// output:   }
// output:   return %3 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 1 : index}) -> index {
  %0 = ub.poison : index
  %1 = scf.for %arg4 = %arg1 to %arg2 step %arg3 iter_args(%arg5 = %arg0) -> (index) {
    %2 = arith.addi %arg4, %0 : index
    scf.yield %2 : index
  }
  return %1 : index
}
