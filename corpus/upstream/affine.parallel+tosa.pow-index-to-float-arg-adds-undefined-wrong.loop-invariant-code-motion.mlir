// foldcheck-case: 1
// title: A TOSA op that can be undefined is hoisted out of a loop that makes no trip
// dialect: tosa
// where: The pass
// arguable: The op is marked speculatable.
// pipeline: loop-invariant-code-motion
// signature: affine.parallel+tosa.pow-index-to-float-arg-adds-undefined-wrong
// cause: pass:loop-invariant-code-motion
// condition: needs a speculatable tosa op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.parallel (index) -> f32
// detail:   ops       affine.parallel, tosa.pow
// detail:   inputs    %arg0 = 0, %arg1 = [[[[0.0]]]], %arg2 = [0.0 x 16], %arg3 = 0.0
// detail:   expected  1.0   MLIR affine.parallel: results are exact
// detail:   folded    undefined: zero to a power that is not positive, in tosa.pow
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: tensor<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}, %arg2: tensor<2x2x2x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x2x2x2xf32>}, %arg3: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
// output:   %0 = tosa.pow %arg1, %arg2 : (tensor<1x1x1x1xf32>, tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
// output:   %1 = affine.parallel (%arg4) = (4) to (%arg0 * 2 - 9) step (3) reduce ("mulf") -> (f32) {
// output:     affine.yield %arg3 : f32
// output:   }
// output:   return %1 : f32
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: tensor<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}, %arg2: tensor<2x2x2x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x2x2x2xf32>}, %arg3: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
  %0 = affine.parallel (%arg4) = (4) to (%arg0 * 2 - 9) step (3) reduce ("mulf") -> (f32) {
    %1 = tosa.pow %arg1, %arg2 : (tensor<1x1x1x1xf32>, tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
    affine.yield %arg3 : f32
  }
  return %0 : f32
}
