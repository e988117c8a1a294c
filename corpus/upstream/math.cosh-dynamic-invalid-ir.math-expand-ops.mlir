// foldcheck-case: 1
// title: Expansions build constants of non-static type
// dialect: math
// where: `createFloatConst` and its twin
// pipeline: math-expand-ops
// signature: math.cosh-dynamic-invalid-ir
// cause: pattern:math.cosh
// condition: breaks down on math.cosh and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from math.cosh (f32) -> f32
// detail:   cause     a constant has the non-static type tensor<?xf32>
func.func @f(%arg0: tensor<?xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<?xf32> {
  %0 = math.cosh %arg0 : tensor<?xf32>
  return %0 : tensor<?xf32>
}
