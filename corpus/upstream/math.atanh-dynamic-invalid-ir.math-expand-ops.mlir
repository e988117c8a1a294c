// foldcheck-case: 1
// pipeline: math-expand-ops
// signature: math.atanh-dynamic-invalid-ir
// cause: pattern:math.atanh
// condition: breaks down on math.atanh and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from math.atanh (f32) -> f32
// detail:   cause     a constant has the non-static type tensor<*xf32>
// detail:   pattern   math.atanh
func.func @f(%arg0: tensor<*xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}) -> tensor<*xf32> {
  %0 = math.atanh %arg0 : tensor<*xf32>
  return %0 : tensor<*xf32>
}
