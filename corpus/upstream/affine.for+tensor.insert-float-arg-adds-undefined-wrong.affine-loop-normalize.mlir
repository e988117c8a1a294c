// foldcheck-case: 1
// pipeline: func.func(affine-loop-normalize)
// signature: affine.for+tensor.insert-float-arg-adds-undefined-wrong
// cause: pass:affine-loop-normalize
// condition: needs a speculatable tensor op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (f32) -> f32
// detail:   ops       affine.for, tensor.insert
// detail:   inputs    %arg0 = 2, %arg1 = 0.0, %arg2 = [[0.0, 0.0]], %arg3 = [[0.0, 0.0]], %arg4 = 0
// detail:   expected  [[0.0, 0.0]]   MLIR affine.for: results are exact
// detail:   folded    undefined: an index is out of bounds, in tensor.insert
// output: #map = affine_map<(d0) -> (d0 * 3 + 2)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 2 : index}, %arg1: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg2: tensor<1x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x2xf32>}, %arg3: tensor<1x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x2xf32>}, %arg4: index {foldcheck.input = 0 : index}) -> tensor<1x2xf32> {
// output:     %0 = affine.for %arg5 = 0 to 3074457345618258603 iter_args(%arg6 = %arg2) -> (tensor<1x2xf32>) {
// output:       %1 = affine.apply #map(%arg5)
// output:       %inserted = tensor.insert %arg1 into %arg3[%arg4, %arg0] : tensor<1x2xf32>
// output:       affine.yield %inserted : tensor<1x2xf32>
// output:     }
// output:     return %0 : tensor<1x2xf32>
// output:   }
// output: }
func.func @f(%arg0: index {foldcheck.input = 2 : index}, %arg1: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg2: tensor<1x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x2xf32>}, %arg3: tensor<1x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x2xf32>}, %arg4: index {foldcheck.input = 0 : index}) -> tensor<1x2xf32> {
  %0 = affine.for %arg5 = 2 to -9223372036854775807 step 3 iter_args(%arg6 = %arg2) -> (tensor<1x2xf32>) {
    %inserted = tensor.insert %arg1 into %arg3[%arg4, %arg0] : tensor<1x2xf32>
    affine.yield %inserted : tensor<1x2xf32>
  }
  return %0 : tensor<1x2xf32>
}
