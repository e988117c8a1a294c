// foldcheck-case: 1
// pipeline: affine-expand-index-ops-as-affine
// signature: affine.apply+affine.parallel-index-to-bool-arg-adds-undefined-wrong
// cause: fold:affine.parallel
// condition: needs affine.apply or affine.max or affine.min and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.parallel (index) -> i1
// detail:   ops       affine.apply, affine.parallel
// detail:   inputs    %arg0 = 0, %arg1 = true, %arg2 = -8
// detail:   expected  true   MLIR affine.parallel: results are exact
// detail:   folded    undefined: a loop bound is poison, in affine.parallel
#map = affine_map<(d0, d1)[s0] -> (d0 * 2 + d1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i1 {foldcheck.input = true}, %arg2: index {foldcheck.input = -8 : index}) -> i1 {
    %c10 = arith.constant 10 : index
    %0 = affine.apply #map(%c10, %arg2)[%arg0]
    %1 = affine.parallel (%arg3) = (max(symbol(%0) * 64 + 9223372036854775035, 9223372036854775803)) to (9223372036854775807) step (4) reduce ("andi") -> (i1) {
      affine.yield %arg1 : i1
    }
    return %1 : i1
  }
}
