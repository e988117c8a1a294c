// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: affine.for-index-arg-wrong
// cause: pass:remove-dead-values
// condition: needs affine.for
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index) -> index
// detail:   inputs    %arg0 = 0
// detail:   operands  0
// detail:   expected  1 (0x0000000000000001)   MLIR affine.for: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
// output:   return %arg0 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
  %0 = affine.for %arg1 = -9223372036854775807 to 7429914608489161885 step 9223372036854775807 iter_args(%arg2 = %arg0) -> (index) {
    %c1 = arith.constant 1 : index
    affine.yield %c1 : index
  }
  return %0 : index
}
