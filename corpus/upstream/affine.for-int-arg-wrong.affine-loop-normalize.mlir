// foldcheck-case: 1
// title: Normalization gives trips to an empty loop whose bounds are far apart
// dialect: affine
// where: The pass
// arguable: The dialect says that its own computations must not overflow, and is silent on those that a rewrite adds.
// pipeline: func.func(affine-loop-normalize)
// signature: affine.for-int-arg-wrong
// cause: pass:affine-loop-normalize
// condition: needs affine.for
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (i64, index) -> i64, index
// detail:   inputs    %arg0 = [0], %arg1 = 0, %arg2 = 1
// detail:   operands  [0], 1
// detail:   expected  1 (0x0000000000000001)   MLIR affine.for: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// output: #map = affine_map<(d0) -> (d0 * 7 + 9223372036854775793)>
// output: module {
// output:   func.func @f(%arg0: tensor<1xi64> {foldcheck.input = dense<0> : tensor<1xi64>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 1 : index}) -> index {
// output:     %0:2 = affine.for %arg3 = 0 to 3 iter_args(%arg4 = %arg0, %arg5 = %arg2) -> (tensor<1xi64>, index) {
// output:       %1 = affine.apply #map(%arg3)
// output:       affine.yield %arg4, %arg1 : tensor<1xi64>, index
// output:     }
// output:     return %0#1 : index
// output:   }
// output: }
func.func @f(%arg0: tensor<1xi64> {foldcheck.input = dense<0> : tensor<1xi64>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 1 : index}) -> index {
  %0:2 = affine.for %arg3 = 9223372036854775793 to -9223372036854775807 step 7 iter_args(%arg4 = %arg0, %arg5 = %arg2) -> (tensor<1xi64>, index) {
    affine.yield %arg4, %arg1 : tensor<1xi64>, index
  }
  return %0#1 : index
}
