// foldcheck-case: 1
// title: Two transposes with a dynamic size between them become a `reshape` that does not verify
// dialect: tosa
// where: `ConsolidateTransposeOptimization`
// arguable: The second `transpose` would be undefined if it ran.
// pipeline: func.func(tosa-layerwise-constant-fold)
// signature: tosa.transpose+tosa.transpose-dynamic-invalid-ir
// cause: pattern:ConsolidateTransposeOptimization
// condition: breaks down on tosa.transpose, tosa.transpose and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.transpose (f32) -> f32
// detail:   ops       tosa.transpose, tosa.transpose
// detail:   cause     'tosa.reshape' op new shape is inconsistent with result shape
// detail:   pattern   ConsolidateTransposeOptimization, TransposeIsReshape
func.func @f(%arg0: tensor<1x1x2x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x2x2xf32>}) -> tensor<1x2x2x1xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 2, 0, 3>} : (tensor<1x1x2x2xf32>) -> tensor<?x?x?x2xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 2, 3, 0>} : (tensor<?x?x?x2xf32>) -> tensor<1x2x2x1xf32>
  return %1 : tensor<1x2x2x1xf32>
}
