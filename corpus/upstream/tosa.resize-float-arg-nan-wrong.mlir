// foldcheck-case: 1
// title: A bilinear `resize` by 1 is removed, though it spreads NaN
// dialect: tosa
// where: `ResizeOp::fold`
// pipeline: canonicalize
// signature: tosa.resize-float-arg-nan-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.resize (f32) -> f32
// detail:   inputs    %arg0 = [[[[inf]]]]
// detail:   operands  [0, 0, 0, 0]: [[[[inf]]]], scale [1, 1, 1, 1], offset [0, 0], border [0, 0]
// detail:   expected  nan (any bits)   TOSA 1.0 RESIZE (2.12.1): the error is at most max(20 epsilon, 0.006) of the largest input
// detail:   folded    inf (0x7F800000)   1 of 1 elements differ
// output: func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0x7F800000> : tensor<1x1x1x1xf32>}) -> tensor<1x1x1x1xf32> {
// output:   return %arg0 : tensor<1x1x1x1xf32>
// output: }
func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0x7F800000> : tensor<1x1x1x1xf32>}) -> tensor<1x1x1x1xf32> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<1x1x1x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x1x1xf32>
  return %2 : tensor<1x1x1x1xf32>
}
