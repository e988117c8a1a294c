// foldcheck-case: 1
// title: The conversion of `max_pool2d` starts from the least finite number
// dialect: tosa
// where: `MaxPool2dConverter`
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.max_pool2d-float-arg-wrong
// cause: pattern:MaxPool2dConverter
// condition: needs tosa.max_pool2d and bf16 or f16 or f32 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.max_pool2d (f32) -> f32
// detail:   inputs    %arg0 = [[[[-inf]]]]
// detail:   operands  [0, 0, 0, 0]: [[[[-inf]]]]
// detail:   expected  -inf (0xFF800000)   TOSA 1.0 MAX_POOL2D (2.3.8): results are exact, but subnormals may be flushed and a zero may have either sign
// detail:   folded    -3.4028235e+38 (0xFF7FFFFF)   1 of 1 elements differ
// detail:   pattern   MaxPool2dConverter
func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0xFF800000> : tensor<1x1x1x1xf32>}) -> tensor<1x1x1x1xf32> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
  return %0 : tensor<1x1x1x1xf32>
}
