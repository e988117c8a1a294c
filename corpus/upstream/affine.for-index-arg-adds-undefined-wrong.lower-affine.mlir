// foldcheck-case: 1
// title: Lowering a bound multiplies a `mod` out, into products that overflow
// dialect: affine
// where: `AffineForLowering`
// arguable: The dialect says that its own computations must not overflow, and is silent on those that a rewrite adds.
// pipeline: lower-affine
// signature: affine.for-index-arg-adds-undefined-wrong
// cause: pattern:AffineForLowering
// condition: needs affine.for and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index) -> index
// detail:   inputs    %arg0 = 9223372036854775807, %arg1 = 0, %arg2 = 0
// detail:   expected  0   MLIR affine.for: results are exact
// detail:   folded    undefined: a loop bound is poison
// detail:   pattern   AffineForLowering, AffineYieldOpLowering
// output: func.func @f(%arg0: index {foldcheck.input = 9223372036854775807 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
// output:   %c1 = arith.constant 1 : index
// output:   %c2 = arith.constant 2 : index
// output:   %0 = arith.muli %arg0, %c2 overflow<nsw> : index
// output:   %c2_0 = arith.constant 2 : index
// output:   %c0 = arith.constant 0 : index
// output:   %c-1 = arith.constant -1 : index
// output:   %1 = arith.cmpi slt, %arg0, %c0 : index
// output:   %2 = arith.subi %c-1, %arg0 : index
// output:   %3 = arith.select %1, %2, %arg0 : index
// output:   %4 = arith.divsi %3, %c2_0 : index
// output:   %5 = arith.subi %c-1, %4 : index
// output:   %6 = arith.select %1, %5, %4 : index
// output:   %c-4 = arith.constant -4 : index
// output:   %7 = arith.muli %6, %c-4 overflow<nsw> : index
// output:   %8 = arith.addi %0, %7 : index
// output:   %c1_1 = arith.constant 1 : index
// output:   %9 = arith.addi %8, %c1_1 : index
// output:   %c1_2 = arith.constant 1 : index
// output:   %10 = scf.for %arg3 = %c1 to %9 step %c1_2 iter_args(%arg4 = %arg2) -> (index) {
// output:     scf.yield %arg1 : index
// output:   }
// output:   return %10 : index
// output: }
#map = affine_map<()[s0] -> ((s0 mod 2) * 2 + 1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 9223372036854775807 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg3 = 1 to #map()[%arg0] iter_args(%arg4 = %arg2) -> (index) {
      affine.yield %arg1 : index
    }
    return %0 : index
  }
}
