// foldcheck-case: 1
// pipeline: func.func(affine-simplify-structures)
// signature: affine.parallel-index-to-float-arg-adds-undefined-wrong
// cause: pass:affine-simplify-structures
// condition: needs affine.parallel
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.parallel (index, index) -> f32
// detail:   inputs    %arg0 = 2, %arg1 = 0.0
// detail:   expected  -inf   MLIR affine.parallel: results are exact
// detail:   folded    undefined: a loop bound is poison, in affine.parallel
func.func @f(%arg0: index {foldcheck.input = 2 : index}, %arg1: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
  %0 = affine.parallel (%arg2) = (((%arg0 + 2) ceildiv 8) * 2 + %arg0 - ((%arg0 + 2) ceildiv 8 + %arg0 - 4) * 5 + 9223372036854775798) to (((%arg0 + 2) ceildiv 8) * 2 + %arg0 - ((%arg0 + 2) ceildiv 8 + %arg0 - 4) * 5 + 9223372036854775793) reduce ("maximumf") -> (f32) {
    affine.yield %arg1 : f32
  }
  return %0 : f32
}
