// foldcheck-case: 1
// unsteady: true
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.mul-float-invalid-ir
// cause: pattern:PointwiseConverter
// condition: breaks down on tosa.mul
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tosa.mul (f32, f32) -> f32
// detail:   cause     'linalg.generic' op inferred input/output operand #3 has shape's dimension #1 to be 1, but found 94832896812944
func.func @f(%arg0: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg1: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg2: tensor<1xi8> {foldcheck.input = dense<0> : tensor<1xi8>}) -> tensor<1x1xf32> {
  %0 = tosa.mul %arg0, %arg1, %arg2 : (tensor<1x1xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}
