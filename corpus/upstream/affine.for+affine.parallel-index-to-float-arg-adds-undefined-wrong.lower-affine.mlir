// foldcheck-case: 1
// pipeline: lower-affine
// signature: affine.for+affine.parallel-index-to-float-arg-adds-undefined-wrong
// cause: pattern:AffineParallelLowering
// condition: needs affine.for, affine.parallel and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.parallel (index, index) -> f32
// detail:   ops       affine.for, affine.parallel
// detail:   inputs    %arg0 = 4, %arg1 = 0, %arg2 = 0.0
// detail:   expected  0.0   MLIR affine.parallel: results are exact
// detail:   folded    undefined: a loop bound is poison, in scf.for
// detail:   pattern   AffineParallelLowering, AffineForLowering, AffineYieldOpLowering
// output: func.func @f(%arg0: index {foldcheck.input = 4 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
// output:   %c-1 = arith.constant -1 : index
// output:   %0 = arith.muli %arg0, %c-1 overflow<nsw> : index
// output:   %c9223372036854775791 = arith.constant 9223372036854775791 : index
// output:   %1 = arith.addi %0, %c9223372036854775791 : index
// output:   %c9223372036854775784 = arith.constant 9223372036854775784 : index
// output:   %2 = arith.maxsi %1, %c9223372036854775784 : index
// output:   %c9223372036854775807 = arith.constant 9223372036854775807 : index
// output:   %c2 = arith.constant 2 : index
// output:   %c2_0 = arith.constant 2 : index
// output:   %3 = arith.muli %arg0, %c2_0 overflow<nsw> : index
// output:   %c-5 = arith.constant -5 : index
// output:   %4 = arith.addi %arg0, %c-5 : index
// output:   %c2_1 = arith.constant 2 : index
// output:   %c0 = arith.constant 0 : index
// output:   %c-1_2 = arith.constant -1 : index
// output:   %5 = arith.cmpi slt, %4, %c0 : index
// output:   %6 = arith.subi %c-1_2, %4 : index
// output:   %7 = arith.select %5, %6, %4 : index
// output:   %8 = arith.divsi %7, %c2_1 : index
// output:   %9 = arith.subi %c-1_2, %8 : index
// output:   %10 = arith.select %5, %9, %8 : index
// output:   %c-2 = arith.constant -2 : index
// output:   %11 = arith.muli %10, %c-2 overflow<nsw> : index
// output:   %12 = arith.addi %3, %11 : index
// output:   %c32 = arith.constant 32 : index
// output:   %13 = arith.addi %12, %c32 : index
// output:   %c20 = arith.constant 20 : index
// output:   %c20_3 = arith.constant 20 : index
// output:   %cst = arith.constant 0.000000e+00 : f32
// output:   %14 = scf.parallel (%arg3, %arg4) = (%2, %c2) to (%c9223372036854775807, %13) step (%c20, %c20_3) init (%cst) -> f32 {
// output:     %c2_4 = arith.constant 2 : index
// output:     %15 = arith.muli %arg3, %c2_4 overflow<nsw> : index
// output:     %c2_5 = arith.constant 2 : index
// output:     %c0_6 = arith.constant 0 : index
// output:     %c-1_7 = arith.constant -1 : index
// output:     %16 = arith.cmpi slt, %arg3, %c0_6 : index
// output:     %17 = arith.subi %c-1_7, %arg3 : index
// output:     %18 = arith.select %16, %17, %arg3 : index
// output:     %19 = arith.divsi %18, %c2_5 : index
// output:     %20 = arith.subi %c-1_7, %19 : index
// output:     %21 = arith.select %16, %20, %19 : index
// output:     %c-4 = arith.constant -4 : index
// output:     %22 = arith.muli %21, %c-4 overflow<nsw> : index
// output:     %23 = arith.addi %15, %22 : index
// output:     %c1 = arith.constant 1 : index
// output:     %c1_8 = arith.constant 1 : index
// output:     %24 = scf.for %arg5 = %23 to %c1 step %c1_8 iter_args(%arg6 = %arg1) -> (index) {
// output:       scf.yield %arg5 : index
// output:     }
// output:     scf.reduce(%arg2 : f32) {
// output:     ^bb0(%arg5: f32, %arg6: f32):
// output:       %25 = arith.addf %arg5, %arg6 : f32
// output:       scf.reduce.return %25 : f32
// output:     }
// output:   }
// output:   return %14 : f32
// output: }
#map = affine_map<(d0) -> ((d0 mod 2) * 2)>
module {
  func.func @f(%arg0: index {foldcheck.input = 4 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
    %0 = affine.parallel (%arg3, %arg4) = (max(-symbol(%arg0) + 9223372036854775791, 9223372036854775784), 2) to (9223372036854775807, (symbol(%arg0) - 5) mod 2 + symbol(%arg0) + 37) step (20, 20) reduce ("addf") -> (f32) {
      %1 = affine.for %arg5 = #map(%arg3) to 1 iter_args(%arg6 = %arg1) -> (index) {
        affine.yield %arg5 : index
      }
      affine.yield %arg2 : f32
    }
    return %0 : f32
  }
}
