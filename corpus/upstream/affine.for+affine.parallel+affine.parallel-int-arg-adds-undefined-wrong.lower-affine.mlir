// foldcheck-case: 1
// pipeline: lower-affine
// signature: affine.for+affine.parallel+affine.parallel-int-arg-adds-undefined-wrong
// cause: pattern:AffineForLowering
// condition: needs affine.for, affine.parallel, affine.parallel and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (i32) -> i32
// detail:   ops       affine.for, affine.parallel, affine.parallel
// detail:   inputs    %arg0 = 0, %arg1 = 0, %arg2 = 0
// detail:   expected  0   MLIR affine.for: results are exact
// detail:   folded    undefined: a loop bound is poison, in scf.parallel
// detail:   pattern   AffineForLowering, AffineParallelLowering, AffineYieldOpLowering
// output: func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: index {foldcheck.input = 0 : index}) -> i32 {
// output:   %c-23 = arith.constant -23 : index
// output:   %c1 = arith.constant 1 : index
// output:   %c1_0 = arith.constant 1 : index
// output:   %0 = scf.for %arg3 = %c-23 to %c1 step %c1_0 iter_args(%arg4 = %arg0) -> (i32) {
// output:     %c9223371921325043712 = arith.constant 9223371921325043712 : index
// output:     %c-1 = arith.constant -1 : index
// output:     %1 = arith.muli %arg2, %c-1 overflow<nsw> : index
// output:     %2 = arith.addi %arg3, %1 : index
// output:     %c9223371958015549424 = arith.constant 9223371958015549424 : index
// output:     %3 = arith.addi %2, %c9223371958015549424 : index
// output:     %c9223371958015549399 = arith.constant 9223371958015549399 : index
// output:     %4 = arith.minsi %3, %c9223371958015549399 : index
// output:     %c115529732095 = arith.constant 115529732095 : index
// output:     %c1_i32 = arith.constant 1 : i32
// output:     %5 = scf.parallel (%arg5) = (%c9223371921325043712) to (%4) step (%c115529732095) init (%c1_i32) -> i32 {
// output:       %c0 = arith.constant 0 : index
// output:       %c2 = arith.constant 2 : index
// output:       %6 = arith.muli %arg5, %c2 overflow<nsw> : index
// output:       %c25 = arith.constant 25 : index
// output:       %c0_1 = arith.constant 0 : index
// output:       %c-1_2 = arith.constant -1 : index
// output:       %7 = arith.cmpi slt, %arg5, %c0_1 : index
// output:       %8 = arith.subi %c-1_2, %arg5 : index
// output:       %9 = arith.select %7, %8, %arg5 : index
// output:       %10 = arith.divsi %9, %c25 : index
// output:       %11 = arith.subi %c-1_2, %10 : index
// output:       %12 = arith.select %7, %11, %10 : index
// output:       %c-50 = arith.constant -50 : index
// output:       %13 = arith.muli %12, %c-50 overflow<nsw> : index
// output:       %14 = arith.addi %6, %13 : index
// output:       %c-21 = arith.constant -21 : index
// output:       %15 = arith.addi %14, %c-21 : index
// output:       %c1_3 = arith.constant 1 : index
// output:       %c0_i32 = arith.constant 0 : i32
// output:       %16 = scf.parallel (%arg6) = (%c0) to (%15) step (%c1_3) init (%c0_i32) -> i32 {
// output:         scf.reduce(%arg1 : i32) {
// output:         ^bb0(%arg7: i32, %arg8: i32):
// output:           %17 = arith.addi %arg7, %arg8 : i32
// output:           scf.reduce.return %17 : i32
// output:         }
// output:       }
// output:       scf.reduce(%16 : i32) {
// output:       ^bb0(%arg6: i32, %arg7: i32):
// output:         %17 = arith.muli %arg6, %arg7 : i32
// output:         scf.reduce.return %17 : i32
// output:       }
// output:     }
// output:     scf.yield %5 : i32
// output:   }
// output:   return %0 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: index {foldcheck.input = 0 : index}) -> i32 {
  %0 = affine.for %arg3 = -23 to 1 iter_args(%arg4 = %arg0) -> (i32) {
    %1 = affine.parallel (%arg5) = (9223371921325043712) to (min(-%arg2 + %arg3 + 9223371958015549424, 9223371958015549399)) step (115529732095) reduce ("muli") -> (i32) {
      %2 = affine.parallel (%arg6) = (0) to ((%arg5 mod 25) * 2 - 21) reduce ("addi") -> (i32) {
        affine.yield %arg1 : i32
      }
      affine.yield %2 : i32
    }
    affine.yield %1 : i32
  }
  return %0 : i32
}
