// foldcheck-case: 1
// title: The conversion of `argmax` that ignores NaN does not take minus infinity over it
// dialect: tosa
// where: `ArgMaxConverter`
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.argmax-float-to-int-arg-ignore-wrong
// cause: pattern:ArgMaxConverter
// condition: needs tosa.argmax, float operands and a NaN mode of IGNORE
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.argmax (f32) -> i32
// detail:   inputs    %arg0 = [nan, -inf]
// detail:   operands  [nan, -inf]
// detail:   expected  1 (0x00000001)   TOSA 1.0 ARGMAX (2.3.1): results are exact, but subnormals may be flushed
// detail:   folded    0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   ArgMaxConverter
func.func @f(%arg0: tensor<2xf32> {foldcheck.input = dense<[0x7FC00000, 0xFF800000]> : tensor<2xf32>}) -> tensor<i32> {
  %0 = tosa.argmax %arg0 {axis = 0 : i32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<i32>
  return %0 : tensor<i32>
}
