// foldcheck-case: 1
// title: A `mod` of a loop's counter is simplified to a wrong constant
// dialect: affine
// where: `SimplifyAffineOp`
// pipeline: func.func(affine-simplify-structures)
// signature: affine.apply+affine.for-index-arg-wrong
// cause: pattern:SimplifyAffineOp
// condition: needs affine.apply or affine.max or affine.min, affine.for and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index, index) -> index
// detail:   ops       affine.apply, affine.for
// detail:   inputs    %arg0 = 0, %arg1 = 6, %arg2 = 0
// detail:   operands  0, 6, 0
// detail:   expected  0 (0x0000000000000000)   MLIR affine.for: results are exact
// detail:   folded    1 (0x0000000000000001)   1 of 1 elements differ
// detail:   pattern   SimplifyAffineOp<mlir::affine::AffineApplyOp>
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 6 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
// output:   %0 = affine.for %arg3 = 1 to %arg1 step 3 iter_args(%arg4 = %arg0) -> (index) {
// output:     %c1 = arith.constant 1 : index
// output:     affine.yield %c1 : index
// output:   }
// output:   return %0 : index
// output: }
#map = affine_map<(d0) -> (1)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1) -> ((d0 mod 2) ceildiv 2)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 6 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg3 = #map(%arg2) to #map1(%arg1) step 3 iter_args(%arg4 = %arg0) -> (index) {
      %1 = affine.apply #map2(%arg3, %arg3)
      affine.yield %1 : index
    }
    return %0 : index
  }
}
