// foldcheck-case: 1
// pipeline: scf-for-loop-canonicalization
// signature: affine.max+affine.min+affine.for-index-arg-adds-undefined-wrong
// cause: fold:affine.for
// condition: needs affine.apply or affine.max or affine.min and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index, index) -> index
// detail:   ops       affine.max, affine.min, affine.for
// detail:   inputs    %arg0 = -9223372036854775808, %arg1 = 0
// detail:   expected  0   MLIR affine.for: results are exact
// detail:   folded    undefined: a loop bound is poison, in affine.for
// detail:   pattern   AffineOpSCFCanonicalizationPattern<mlir::affine::AffineMinOp>, AffineOpSCFCanonicalizationPattern<mlir::affine::AffineMaxOp>
// output: #map = affine_map<()[s0] -> (s0 - 9223372036854775807)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
// output:     %0 = affine.for %arg2 = 1 to #map()[%arg0] iter_args(%arg3 = %arg1) -> (index) {
// output:       affine.yield %arg2 : index
// output:     }
// output:     return %0 : index
// output:   }
// output: }
#map = affine_map<(d0)[s0] -> (d0 + s0)>
#map1 = affine_map<(d0)[s0] -> (d0 + 16)>
#map2 = affine_map<(d0) -> (1)>
#map3 = affine_map<(d0) -> (d0 + 9223372036854775786)>
module {
  func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %c7 = arith.constant 7 : index
    %0 = affine.max #map(%arg0)[%c7]
    %1 = affine.min #map1(%0)[%arg0]
    %2 = affine.for %arg2 = #map2(%1) to #map3(%1) iter_args(%arg3 = %arg1) -> (index) {
      affine.yield %arg2 : index
    }
    return %2 : index
  }
}
