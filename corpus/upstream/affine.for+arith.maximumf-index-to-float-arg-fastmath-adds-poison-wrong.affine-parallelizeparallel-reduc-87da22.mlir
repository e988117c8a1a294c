// foldcheck-case: 1
// pipeline: func.func(affine-parallelize{parallel-reductions=1})
// signature: affine.for+arith.maximumf-index-to-float-arg-fastmath-adds-poison-wrong
// cause: pass:affine-parallelize
// condition: needs affine.for, arith.addf or arith.maximumf or arith.minimumf or arith.mulf and the fastmath flag
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index, f32) -> f32
// detail:   ops       affine.for, arith.maximumf
// detail:   inputs    %arg0 = 0, %arg1 = 0.0, %arg2 = 0
// detail:   operands  0, 0, 0.0
// detail:   expected  0.0 (0x00000000)   MLIR affine.for: results are exact
// detail:   folded    poison   1 of 1 elements differ
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg2: index {foldcheck.input = 0 : index}) -> f32 {
    %0 = affine.for %arg3 = 1 to #map(%arg0, %arg2) step 3 iter_args(%arg4 = %arg1) -> (f32) {
      %1 = arith.maximumf %arg1, %arg4 fastmath<ninf> : f32
      affine.yield %1 : f32
    }
    return %0 : f32
  }
}
