// foldcheck-case: 1
// unsteady: true
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.transpose-dynamic-crash
// cause: pattern:TransposeConverter
// condition: breaks down on tosa.transpose and an unranked tensor
// verdict: crash
// scope: dialect
// headline: crash on tosa.transpose (f32) -> f32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:TransposeConverter
func.func @f(%arg0: tensor<*xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}) -> tensor<1x1x1xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 2, 1, 0>} : (tensor<*xf32>) -> tensor<1x1x1xf32>
  return %0 : tensor<1x1x1xf32>
}
