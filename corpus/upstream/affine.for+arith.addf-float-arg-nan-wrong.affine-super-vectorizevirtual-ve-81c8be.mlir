// foldcheck-case: 1
// pipeline: func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions=1})
// signature: affine.for+arith.addf-float-arg-nan-wrong
// cause: pass:affine-super-vectorize
// condition: needs affine.for
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (f32) -> f32
// detail:   ops       affine.for, arith.addf
// detail:   inputs    %arg0 = nan
// detail:   operands  nan
// detail:   expected  nan (0x7FC00000)   MLIR affine.for: results are exact
// detail:   folded    nan (any bits)   1 of 1 elements differ
func.func @f(%arg0: f32 {foldcheck.input = 0x7FC00000 : f32}) -> f32 {
  %0 = affine.for %arg1 = 1 to 1 iter_args(%arg2 = %arg0) -> (f32) {
    %1 = arith.addf %arg0, %arg2 : f32
    affine.yield %1 : f32
  }
  return %0 : f32
}
