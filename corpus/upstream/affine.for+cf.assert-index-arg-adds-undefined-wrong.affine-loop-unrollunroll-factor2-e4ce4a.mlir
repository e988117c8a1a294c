// foldcheck-case: 1
// pipeline: func.func(affine-loop-unroll{unroll-factor=2})
// signature: affine.for+cf.assert-index-arg-adds-undefined-wrong
// cause: pass:affine-loop-unroll
// condition: needs any op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index) -> index
// detail:   ops       affine.for, cf.assert
// detail:   inputs    %arg0 = 0, %arg1 = false
// detail:   expected  0   MLIR affine.for: results are exact
// detail:   folded    undefined: an assertion fails, in cf.assert
// output: #map = affine_map<(d0) -> (d0 + 1)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i1 {foldcheck.input = false}) -> index {
// output:     %c-9223372036854775808 = arith.constant -9223372036854775808 : index
// output:     %0 = affine.for %arg2 = 2 to -9223372036854775808 step 2 iter_args(%arg3 = %arg0) -> (index) {
// output:       cf.assert %arg1, ""
// output:       %1 = affine.apply #map(%arg2)
// output:       cf.assert %arg1, ""
// output:       affine.yield %arg2 : index
// output:     }
// output:     cf.assert %arg1, ""
// output:     return %arg0 : index
// output:   }
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i1 {foldcheck.input = false}) -> index {
  %0 = affine.for %arg2 = 2 to -9223372036854775807 iter_args(%arg3 = %arg0) -> (index) {
    cf.assert %arg1, ""
    affine.yield %arg2 : index
  }
  return %arg0 : index
}
