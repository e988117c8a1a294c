// foldcheck-case: 1
// title: `clamp` of an unranked operand
// dialect: tosa
// where: `ClampIsNoOp`
// pipeline: canonicalize
// signature: tosa.clamp-dynamic-crash
// cause: pattern:ClampIsNoOp
// condition: breaks down on tosa.clamp and an unranked tensor
// verdict: crash
// scope: dialect
// headline: crash on tosa.clamp (f32) -> f32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<*xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}) -> tensor<1x1x1xf32> {
  %0 = tosa.clamp %arg0 {max_val = 0.494445801 : f32, min_val = -3.40282347E+38 : f32} : (tensor<*xf32>) -> tensor<1x1x1xf32>
  return %0 : tensor<1x1x1xf32>
}
