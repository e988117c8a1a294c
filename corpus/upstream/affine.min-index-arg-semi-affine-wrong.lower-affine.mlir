// foldcheck-case: 1
// pipeline: lower-affine
// signature: affine.min-index-arg-semi-affine-wrong
// cause: pattern:AffineMinLowering
// condition: needs affine.min, index operands and the semi-affine flag
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.min (index) -> index
// detail:   inputs    %arg0 = 36028797018963968
// detail:   operands  36028797018963968
// detail:   expected  -256 (0xFFFFFFFFFFFFFF00)   MLIR affine.min: results are exact
// detail:   folded    256 (0x0000000000000100)   1 of 1 elements differ
// detail:   pattern   AffineMinLowering
// output: func.func @f(%arg0: index {foldcheck.input = 36028797018963968 : index}) -> index {
// output:   %c-256 = arith.constant -256 : index
// output:   %0 = arith.muli %arg0, %c-256 overflow<nsw> : index
// output:   %c0 = arith.constant 0 : index
// output:   %c1 = arith.constant 1 : index
// output:   %1 = arith.cmpi sle, %0, %c0 : index
// output:   %2 = arith.subi %c0, %0 : index
// output:   %3 = arith.subi %0, %c1 : index
// output:   %4 = arith.select %1, %2, %3 : index
// output:   %5 = arith.divsi %4, %arg0 : index
// output:   %6 = arith.subi %c0, %5 : index
// output:   %7 = arith.addi %5, %c1 : index
// output:   %8 = arith.select %1, %6, %7 : index
// output:   return %8 : index
// output: }
#map = affine_map<()[s0] -> ((s0 * -256) ceildiv s0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 36028797018963968 : index}) -> index {
    %0 = affine.min #map()[%arg0]
    return %0 : index
  }
}
