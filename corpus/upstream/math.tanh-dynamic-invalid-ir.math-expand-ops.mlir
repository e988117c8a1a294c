// foldcheck-case: 1
// pipeline: math-expand-ops
// signature: math.tanh-dynamic-invalid-ir
// cause: pattern:math.tanh
// condition: breaks down on math.tanh and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from math.tanh (f32) -> f32
// detail:   cause     a constant has the non-static type tensor<?x1xf32>
func.func @f(%arg0: tensor<?x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}) -> tensor<?x1xf32> {
  %0 = math.tanh %arg0 : tensor<?x1xf32>
  return %0 : tensor<?x1xf32>
}
