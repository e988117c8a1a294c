// foldcheck-case: 1
// pipeline: math-expand-ops
// signature: math.round-dynamic-invalid-ir
// cause: pattern:math.round
// condition: breaks down on math.round and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from math.round (f32) -> f32
// detail:   cause     a constant has the non-static type tensor<?xf32>
// detail:   pattern   math.round
func.func @f(%arg0: tensor<?xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<?xf32> {
  %0 = math.round %arg0 : tensor<?xf32>
  return %0 : tensor<?xf32>
}
