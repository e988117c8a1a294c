// foldcheck-case: 1
// title: `transpose` with an unranked result
// dialect: tosa
// where: `TosaFoldConstantTranspose`
// pipeline: func.func(tosa-layerwise-constant-fold)
// signature: tosa.transpose-dynamic-crash
// verdict: crash
// scope: dialect
// headline: crash on tosa.transpose (f32) -> f32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> tensor<*xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x2x1xf32>}> : () -> tensor<1x2x1xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 2, 0, 1>} : (tensor<1x2x1xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
