// foldcheck-case: 1
// title: Range folding lets a bound wrap
// dialect: scf
// where: The pass
// pipeline: scf-for-loop-range-folding
// signature: arith.addi+scf.for-narrow-int-arg-wrong
// cause: pass:scf-for-loop-range-folding
// condition: needs arith.addi or arith.muli, scf.for and index or integer operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (i8, i8, i8, i8) -> i8
// detail:   ops       arith.addi, scf.for
// detail:   inputs    %arg0 = 125, %arg1 = 0, %arg2 = 0, %arg3 = 4, %arg4 = 1
// detail:   operands  0, 4, 1, 0
// detail:   expected  -128 (0x80)   MLIR scf.for: results are exact
// detail:   folded    0 (0x00)   1 of 1 elements differ
// output: func.func @f(%arg0: i8 {foldcheck.input = 125 : i8}, %arg1: i8 {foldcheck.input = 0 : i8}, %arg2: i8 {foldcheck.input = 0 : i8}, %arg3: i8 {foldcheck.input = 4 : i8}, %arg4: i8 {foldcheck.input = 1 : i8}) -> i8 {
// output:   %0 = arith.addi %arg2, %arg0 : i8
// output:   %1 = arith.addi %arg3, %arg0 : i8
// output:   %2 = scf.for %arg5 = %0 to %1 step %arg4 iter_args(%arg6 = %arg1) -> (i8)  : i8 {
// output:     scf.yield %arg5 : i8
// output:   }
// output:   return %2 : i8
// output: }
func.func @f(%arg0: i8 {foldcheck.input = 125 : i8}, %arg1: i8 {foldcheck.input = 0 : i8}, %arg2: i8 {foldcheck.input = 0 : i8}, %arg3: i8 {foldcheck.input = 4 : i8}, %arg4: i8 {foldcheck.input = 1 : i8}) -> i8 {
  %0 = scf.for %arg5 = %arg2 to %arg3 step %arg4 iter_args(%arg6 = %arg1) -> (i8)  : i8 {
    %1 = arith.addi %arg5, %arg0 : i8
    scf.yield %1 : i8
  }
  return %0 : i8
}
