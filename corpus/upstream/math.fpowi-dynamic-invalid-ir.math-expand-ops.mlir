// foldcheck-case: 1
// pipeline: math-expand-ops
// signature: math.fpowi-dynamic-invalid-ir
// cause: pattern:math.fpowi
// condition: breaks down on math.fpowi and an unranked tensor
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from math.fpowi (f32, i32) -> f32
// detail:   cause     'arith.sitofp' op failed to verify that input and output have the same tensor dimensions
func.func @f(%arg0: tensor<*xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg1: tensor<*xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<*xf32> {
  %0 = math.fpowi %arg0, %arg1 : tensor<*xf32>, tensor<*xi32>
  return %0 : tensor<*xf32>
}
