// foldcheck-case: 1
// pipeline: func.func(affine-loop-normalize)
// signature: affine.parallel-index-to-int-arg-poison-adds-poison-wrong
// cause: pass:affine-loop-normalize
// condition: needs affine.parallel and a poison constant
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.parallel (index) -> i32
// detail:   inputs    %arg0 = 0
// detail:   operands  0
// detail:   expected  0 (0x00000000)   MLIR affine.parallel: results are exact
// detail:   folded    poison   1 of 1 elements differ
func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> i32 {
  %0 = ub.poison : i32
  %1 = affine.parallel (%arg1, %arg2) = (1, 2) to (((%arg0 * 2) ceildiv 8) mod 96 + 9, %arg0 floordiv 12 - 9223372036854775807) step (4, 9223372036854775807) reduce ("ori") -> (i32) {
    affine.yield %0 : i32
  }
  return %1 : i32
}
