// foldcheck-case: 1
// title: Parallelization builds a reduction of tensors
// dialect: affine
// where: The pass
// pipeline: func.func(affine-parallelize{parallel-reductions=1})
// signature: affine.for+arith.mulf-float-invalid-ir
// cause: pass:affine-parallelize
// condition: breaks down on affine.for
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (f32) -> f32
// detail:   ops       affine.for, arith.mulf
// detail:   cause     'affine.parallel' op result type cannot match reduction attribute
func.func @f(%arg0: tensor<2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2xf32>}, %arg1: tensor<2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2xf32>}) -> tensor<2xf32> {
  %0 = affine.for %arg2 = 1 to 0 iter_args(%arg3 = %arg0) -> (tensor<2xf32>) {
    %1 = arith.mulf %arg3, %arg1 : tensor<2xf32>
    affine.yield %1 : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}
