// foldcheck-case: 1
// pipeline: math-expand-ops
// signature: math.roundeven-dynamic-invalid-ir
// cause: pattern:math.roundeven
// condition: breaks down on math.roundeven and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from math.roundeven (f32) -> f32
// detail:   cause     a constant has the non-static type tensor<?xf32>
func.func @f(%arg0: tensor<?xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<?xf32> {
  %0 = math.roundeven %arg0 : tensor<?xf32>
  return %0 : tensor<?xf32>
}
