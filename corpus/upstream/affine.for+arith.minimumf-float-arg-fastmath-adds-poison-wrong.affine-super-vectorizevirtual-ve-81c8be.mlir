// foldcheck-case: 1
// pipeline: func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions=1})
// signature: affine.for+arith.minimumf-float-arg-fastmath-adds-poison-wrong
// cause: pass:affine-super-vectorize
// condition: needs affine.for, arith.maximumf or arith.minimumf and the fastmath flag
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (f32) -> f32
// detail:   ops       affine.for, arith.minimumf
// detail:   inputs    %arg0 = 0.0
// detail:   operands  0.0
// detail:   expected  0.0 (0x00000000)   MLIR affine.for: results are exact
// detail:   folded    poison   1 of 1 elements differ
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
  %0 = affine.for %arg1 = 0 to 1 iter_args(%arg2 = %arg0) -> (f32) {
    %1 = arith.minimumf %arg0, %arg2 fastmath<ninf> : f32
    affine.yield %1 : f32
  }
  return %0 : f32
}
