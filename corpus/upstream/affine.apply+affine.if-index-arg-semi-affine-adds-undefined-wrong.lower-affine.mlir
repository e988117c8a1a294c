// foldcheck-case: 1
// pipeline: lower-affine
// signature: affine.apply+affine.if-index-arg-semi-affine-adds-undefined-wrong
// cause: pattern:AffineIfLowering
// condition: needs affine.apply, affine.if, index operands and the semi-affine flag
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.if (index, index) -> index
// detail:   ops       affine.apply, affine.if
// detail:   inputs    %arg0 = -9223372036854775808, %arg1 = 0, %arg2 = 0
// detail:   expected  0   MLIR affine.if: results are exact
// detail:   folded    undefined: a condition is poison, in scf.if
// detail:   pattern   AffineApplyLowering, AffineIfLowering, AffineYieldOpLowering
// output: func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
// output:   %c2 = arith.constant 2 : index
// output:   %0 = arith.remsi %arg0, %c2 : index
// output:   %c0 = arith.constant 0 : index
// output:   %1 = arith.cmpi slt, %0, %c0 : index
// output:   %2 = arith.addi %0, %c2 : index
// output:   %3 = arith.select %1, %2, %0 : index
// output:   %c0_0 = arith.constant 0 : index
// output:   %c2_1 = arith.constant 2 : index
// output:   %4 = arith.muli %arg0, %c2_1 overflow<nsw> : index
// output:   %c2_2 = arith.constant 2 : index
// output:   %c0_3 = arith.constant 0 : index
// output:   %c-1 = arith.constant -1 : index
// output:   %5 = arith.cmpi slt, %arg0, %c0_3 : index
// output:   %6 = arith.subi %c-1, %arg0 : index
// output:   %7 = arith.select %5, %6, %arg0 : index
// output:   %8 = arith.divsi %7, %c2_2 : index
// output:   %9 = arith.subi %c-1, %8 : index
// output:   %10 = arith.select %5, %9, %8 : index
// output:   %c-4 = arith.constant -4 : index
// output:   %11 = arith.muli %10, %c-4 overflow<nsw> : index
// output:   %12 = arith.addi %4, %11 : index
// output:   %13 = arith.cmpi eq, %12, %c0_0 : index
// output:   %14 = scf.if %13 -> (index) {
// output:     scf.yield %3 : index
// output:   } else {
// output:     scf.yield %arg2 : index
// output:   }
// output:   return %14 : index
// output: }
#map = affine_map<()[s0, s1] -> (s1 mod s0)>
#set = affine_set<(d0)[s0] : (d0 * 2 == 0)>
module {
  func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
    %c2 = arith.constant 2 : index
    %0 = affine.apply #map()[%c2, %arg0]
    %1 = affine.if #set(%0)[%arg1] -> index {
      affine.yield %0 : index
    } else {
      affine.yield %arg2 : index
    }
    return %1 : index
  }
}
