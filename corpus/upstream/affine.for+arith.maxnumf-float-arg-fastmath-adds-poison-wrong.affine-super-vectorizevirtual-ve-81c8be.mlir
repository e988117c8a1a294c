// foldcheck-case: 1
// pipeline: func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions=1})
// signature: affine.for+arith.maxnumf-float-arg-fastmath-adds-poison-wrong
// cause: pass:affine-super-vectorize
// condition: needs affine.for, arith.maxnumf or arith.minnumf and the fastmath flag
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (f32) -> f32
// detail:   ops       affine.for, arith.maxnumf
// detail:   inputs    %arg0 = 0.0
// detail:   operands  0.0
// detail:   expected  0.0 (0x00000000)   MLIR affine.for: results are exact
// detail:   folded    poison   1 of 1 elements differ
// output: #map = affine_map<(d0) -> (-d0 + 1)>
// output: module {
// output:   func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
// output:     %0 = vector.broadcast %arg0 : f32 to vector<4xf32>
// output:     %cst = arith.constant dense<0xFFC00000> : vector<4xf32>
// output:     %1 = affine.for %arg1 = 0 to 1 step 4 iter_args(%arg2 = %cst) -> (vector<4xf32>) {
// output:       %4 = affine.apply #map(%arg1)
// output:       %5 = vector.create_mask %4 : vector<4xi1>
// output:       %6 = arith.select %5, %0, %cst : vector<4xi1>, vector<4xf32>
// output:       %7 = arith.maxnumf %arg2, %6 fastmath<nnan> : vector<4xf32>
// output:       affine.yield %7 : vector<4xf32>
// output:     }
// output:     %2 = vector.reduction <maxnumf>, %1 : vector<4xf32> into f32
// output:     %3 = arith.maxnumf %2, %arg0 : f32
// output:     return %3 : f32
// output:   }
// output: }
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
  %0 = affine.for %arg1 = 0 to 1 iter_args(%arg2 = %arg0) -> (f32) {
    %1 = arith.maxnumf %arg2, %arg0 fastmath<nnan> : f32
    affine.yield %1 : f32
  }
  return %0 : f32
}
