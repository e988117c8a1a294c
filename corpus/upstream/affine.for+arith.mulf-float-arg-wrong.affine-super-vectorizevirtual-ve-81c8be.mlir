// foldcheck-case: 1
// title: A vectorized reduction reorders floats, and adds steps with its neutral element
// dialect: affine
// where: The pass
// arguable: The option asks for a reduction in another order.
// pipeline: func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions=1})
// signature: affine.for+arith.mulf-float-arg-wrong
// cause: pass:affine-super-vectorize
// condition: needs affine.for and arith.addf or arith.mulf
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (f32) -> f32
// detail:   ops       affine.for, arith.mulf
// detail:   inputs    %arg0 = 12.085828
// detail:   operands  12.085828
// detail:   expected  6.6491175e+10 (0x5177B2ED)   MLIR affine.for: results are exact
// detail:   folded    6.649117e+10 (0x5177B2EC)   1 of 1 elements differ
func.func @f(%arg0: f32 {foldcheck.input = 12.0858278 : f32}) -> f32 {
  %0 = affine.for %arg1 = -3 to 6 iter_args(%arg2 = %arg0) -> (f32) {
    %1 = arith.mulf %arg0, %arg2 : f32
    affine.yield %1 : f32
  }
  return %0 : f32
}
