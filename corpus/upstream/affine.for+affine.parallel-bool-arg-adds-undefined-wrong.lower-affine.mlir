// foldcheck-case: 1
// pipeline: lower-affine
// signature: affine.for+affine.parallel-bool-arg-adds-undefined-wrong
// cause: pattern:AffineForLowering
// condition: needs affine.for, affine.parallel and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (i1) -> i1
// detail:   ops       affine.for, affine.parallel
// detail:   inputs    %arg0 = true
// detail:   expected  true   MLIR affine.for: results are exact
// detail:   folded    undefined: a loop bound is poison, in scf.parallel
// detail:   pattern   AffineForLowering, AffineParallelLowering, AffineYieldOpLowering
// output: func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
// output:   %c9223372036854775804 = arith.constant 9223372036854775804 : index
// output:   %c9223372036854775806 = arith.constant 9223372036854775806 : index
// output:   %c1 = arith.constant 1 : index
// output:   %0 = scf.for %arg1 = %c9223372036854775804 to %c9223372036854775806 step %c1 iter_args(%arg2 = %arg0) -> (i1) {
// output:     %c-3 = arith.constant -3 : index
// output:     %c125 = arith.constant 125 : index
// output:     %1 = arith.muli %arg1, %c125 overflow<nsw> : index
// output:     %c2 = arith.constant 2 : index
// output:     %c0 = arith.constant 0 : index
// output:     %c-1 = arith.constant -1 : index
// output:     %2 = arith.cmpi slt, %arg1, %c0 : index
// output:     %3 = arith.subi %c-1, %arg1 : index
// output:     %4 = arith.select %2, %3, %arg1 : index
// output:     %5 = arith.divsi %4, %c2 : index
// output:     %6 = arith.subi %c-1, %5 : index
// output:     %7 = arith.select %2, %6, %5 : index
// output:     %c-250 = arith.constant -250 : index
// output:     %8 = arith.muli %7, %c-250 overflow<nsw> : index
// output:     %9 = arith.addi %1, %8 : index
// output:     %c-1_0 = arith.constant -1 : index
// output:     %10 = arith.addi %9, %c-1_0 : index
// output:     %c2_1 = arith.constant 2 : index
// output:     %false = arith.constant false
// output:     %11 = scf.parallel (%arg3) = (%c-3) to (%10) step (%c2_1) init (%false) -> i1 {
// output:       scf.reduce(%arg0 : i1) {
// output:       ^bb0(%arg4: i1, %arg5: i1):
// output:         %12 = arith.ori %arg4, %arg5 : i1
// output:         scf.reduce.return %12 : i1
// output:       }
// output:     }
// output:     scf.yield %11 : i1
// output:   }
// output:   return %0 : i1
// output: }
func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
  %0 = affine.for %arg1 = 9223372036854775804 to 9223372036854775806 iter_args(%arg2 = %arg0) -> (i1) {
    %1 = affine.parallel (%arg3) = (-3) to ((%arg1 mod 2) * 125 - 1) step (2) reduce ("ori") -> (i1) {
      affine.yield %arg0 : i1
    }
    affine.yield %1 : i1
  }
  return %0 : i1
}
