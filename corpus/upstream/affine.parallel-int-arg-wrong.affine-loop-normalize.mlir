// foldcheck-case: 1
// pipeline: func.func(affine-loop-normalize)
// signature: affine.parallel-int-arg-wrong
// cause: pass:affine-loop-normalize
// condition: needs affine.parallel
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.parallel () -> i32
// detail:   inputs    %arg0 = 0
// detail:   expected  0 (0x00000000)   MLIR affine.parallel: results are exact
// detail:   folded    1 (0x00000001)   1 of 1 elements differ
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}) -> i32 {
  %0 = affine.parallel (%arg1) = (-9223372036854775807) to (4077464295638669946) step (9223372036854775807) reduce ("muli") -> (i32) {
    affine.yield %arg0 : i32
  }
  return %0 : i32
}
