// foldcheck-case: 1
// title: A vectorized minimum starts from a NaN or an infinity that the format lacks
// dialect: affine
// where: The pass
// pipeline: func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions=1})
// signature: affine.for+arith.minnumf-narrow-float-arg-wrong
// cause: pass:affine-super-vectorize
// condition: needs affine.for, arith.maximumf or arith.maxnumf or arith.minimumf or arith.minnumf and bf16 or f4E2M1FN or f6E2M3FN or f6E3M2FN or f8E3M4 or f8E4M3 or f8E4M3FN or f8E5M2 or f16 or f32 or f64 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (f6E3M2FN) -> f6E3M2FN
// detail:   ops       affine.for, arith.minnumf
// detail:   inputs    %arg0 = 1.0
// detail:   operands  1.0
// detail:   expected  1.0 (0x0C)   MLIR affine.for: results are exact
// detail:   folded    0.0 (0x00)   1 of 1 elements differ
func.func @f(%arg0: f6E3M2FN {foldcheck.input = 1.000000e+00 : f6E3M2FN}) -> f6E3M2FN {
  %0 = affine.for %arg1 = 1 to 1 iter_args(%arg2 = %arg0) -> (f6E3M2FN) {
    %1 = arith.minnumf %arg0, %arg2 : f6E3M2FN
    affine.yield %1 : f6E3M2FN
  }
  return %0 : f6E3M2FN
}
