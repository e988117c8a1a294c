// foldcheck-case: 1
// pipeline: lower-affine
// signature: affine.if-index-arg-wrong
// cause: pattern:AffineIfLowering
// condition: needs affine.if and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.if (index) -> index
// detail:   inputs    %arg0 = -9223372036854775808, %arg1 = 0, %arg2 = 1
// detail:   operands  -9223372036854775808
// detail:   expected  1 (0x0000000000000001)   MLIR affine.if: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// detail:   pattern   AffineIfLowering, AffineYieldOpLowering
// output: func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 1 : index}) -> index {
// output:   %c0 = arith.constant 0 : index
// output:   %c2 = arith.constant 2 : index
// output:   %c0_0 = arith.constant 0 : index
// output:   %c1 = arith.constant 1 : index
// output:   %0 = arith.cmpi sle, %arg0, %c0_0 : index
// output:   %1 = arith.subi %c0_0, %arg0 : index
// output:   %2 = arith.subi %arg0, %c1 : index
// output:   %3 = arith.select %0, %1, %2 : index
// output:   %4 = arith.divsi %3, %c2 : index
// output:   %5 = arith.subi %c0_0, %4 : index
// output:   %6 = arith.addi %4, %c1 : index
// output:   %7 = arith.select %0, %5, %6 : index
// output:   %8 = arith.cmpi sge, %7, %c0 : index
// output:   %9 = scf.if %8 -> (index) {
// output:     scf.yield %arg1 : index
// output:   } else {
// output:     scf.yield %arg2 : index
// output:   }
// output:   return %9 : index
// output: }
#set = affine_set<(d0) : (d0 ceildiv 2 >= 0)>
module {
  func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 1 : index}) -> index {
    %0 = affine.if #set(%arg0) -> index {
      affine.yield %arg1 : index
    } else {
      affine.yield %arg2 : index
    }
    return %0 : index
  }
}
