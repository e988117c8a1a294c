// foldcheck-case: 1
// title: The lowering of `ceildiv` negates the minimum
// dialect: affine
// where: `AffineApplyLowering`
// pipeline: lower-affine
// signature: affine.apply-index-arg-wrong
// cause: pattern:AffineApplyLowering
// condition: needs affine.apply and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.apply (index) -> index
// detail:   inputs    %arg0 = -9223372036854775808
// detail:   operands  -9223372036854775808
// detail:   expected  -4611686018427387904 (0xC000000000000000)   MLIR affine.apply: results are exact
// detail:   folded    4611686018427387904 (0x4000000000000000)   1 of 1 elements differ
// detail:   pattern   AffineApplyLowering
// output: func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}) -> index {
// output:   %c2 = arith.constant 2 : index
// output:   %c0 = arith.constant 0 : index
// output:   %c1 = arith.constant 1 : index
// output:   %0 = arith.cmpi sle, %arg0, %c0 : index
// output:   %1 = arith.subi %c0, %arg0 : index
// output:   %2 = arith.subi %arg0, %c1 : index
// output:   %3 = arith.select %0, %1, %2 : index
// output:   %4 = arith.divsi %3, %c2 : index
// output:   %5 = arith.subi %c0, %4 : index
// output:   %6 = arith.addi %4, %c1 : index
// output:   %7 = arith.select %0, %5, %6 : index
// output:   return %7 : index
// output: }
#map = affine_map<()[s0] -> (s0 ceildiv 2)>
module {
  func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}) -> index {
    %0 = affine.apply #map()[%arg0]
    return %0 : index
  }
}
