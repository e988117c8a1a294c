// foldcheck-case: 1
// pipeline: func.func(affine-loop-unroll-jam)
// signature: affine.for-index-arg-wrong
// cause: pass:affine-loop-unroll-jam
// condition: needs affine.for and a variable bound
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index) -> index
// detail:   inputs    %arg0 = -6, %arg1 = 0
// detail:   operands  -6, 0
// detail:   expected  0 (0x0000000000000000)   MLIR affine.for: results are exact
// detail:   folded    1 (0x0000000000000001)   1 of 1 elements differ
func.func @f(%arg0: index {foldcheck.input = -6 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
  %0 = affine.for %arg2 = 1 to %arg0 step 3 iter_args(%arg3 = %arg1) -> (index) {
    %c1 = arith.constant 1 : index
    affine.yield %c1 : index
  }
  return %0 : index
}
