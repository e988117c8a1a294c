// foldcheck-case: 1
// title: An infinite `clamp` that ignores NaN is removed
// dialect: tosa
// where: `ClampIsNoOp`
// pipeline: canonicalize
// signature: tosa.clamp-float-arg-ignore-nan-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.clamp (f32) -> f32
// detail:   inputs    %arg0 = [nan]
// detail:   operands  [0]: nan
// detail:   expected  -inf (0xFF800000)   TOSA 1.0 CLAMP (2.4.1): results are exact, but subnormals may be flushed and a zero may have either sign
// detail:   folded    nan (0x7FBCF2D7)   1 of 1 elements differ
// detail:   pattern   ClampIsNoOp
// output: func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0x7FBCF2D7> : tensor<1xf32>}) -> tensor<1xf32> {
// output:   return %arg0 : tensor<1xf32>
// output: }
func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0x7FBCF2D7> : tensor<1xf32>}) -> tensor<1xf32> {
  %0 = tosa.clamp %arg0 {max_val = 0x7F800000 : f32, min_val = 0xFF800000 : f32, nan_mode = IGNORE} : (tensor<1xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
