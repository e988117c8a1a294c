// foldcheck-case: 1
// pipeline: lower-affine
// signature: affine.apply-index-arg-semi-affine-wrong
// cause: pattern:AffineApplyLowering
// condition: needs affine.apply, index operands and the semi-affine flag
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.apply (index, index) -> index
// detail:   inputs    %arg0 = -9223372036854775808, %arg1 = 2
// detail:   operands  -9223372036854775808, 2
// detail:   expected  -4611686018427387904 (0xC000000000000000)   MLIR affine.apply: results are exact
// detail:   folded    4611686018427387904 (0x4000000000000000)   1 of 1 elements differ
// detail:   pattern   AffineApplyLowering
// output: func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}, %arg1: index {foldcheck.input = 2 : index}) -> index {
// output:   %c0 = arith.constant 0 : index
// output:   %c1 = arith.constant 1 : index
// output:   %0 = arith.cmpi sle, %arg0, %c0 : index
// output:   %1 = arith.subi %c0, %arg0 : index
// output:   %2 = arith.subi %arg0, %c1 : index
// output:   %3 = arith.select %0, %1, %2 : index
// output:   %4 = arith.divsi %3, %arg1 : index
// output:   %5 = arith.subi %c0, %4 : index
// output:   %6 = arith.addi %4, %c1 : index
// output:   %7 = arith.select %0, %5, %6 : index
// output:   return %7 : index
// output: }
#map = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
module {
  func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}, %arg1: index {foldcheck.input = 2 : index}) -> index {
    %0 = affine.apply #map(%arg0)[%arg1]
    return %0 : index
  }
}
