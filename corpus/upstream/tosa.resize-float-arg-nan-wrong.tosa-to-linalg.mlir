// foldcheck-case: 1
// title: The conversion of `resize` skips a weight of zero, though infinity times zero is NaN
// dialect: tosa
// where: `ResizeUnaryConverter`
// arguable: The bound on the error is infinite here.
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.resize-float-arg-nan-wrong
// cause: pattern:ResizeUnaryConverter
// condition: needs tosa.resize and bf16 or f8E5M2 or f16 or f32 or f64 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.resize (f32) -> f32
// detail:   inputs    %arg0 = [[[[inf]]], [[[inf]]]]
// detail:   operands  [0, 0, 0, 0]: [[[[inf]]], [[[inf]]]], scale [2, 2, 2, 2], offset [-2, -2], border [-2, -2]
// detail:   expected  nan (any bits)   TOSA 1.0 RESIZE (2.12.1): the error is at most max(20 epsilon, 0.006) of the largest input
// detail:   folded    inf (0x7F800000)   2 of 2 elements differ
// detail:   pattern   ResizeUnaryConverter
func.func @f(%arg0: tensor<2x1x1x1xf32> {foldcheck.input = dense<0x7F800000> : tensor<2x1x1x1xf32>}) -> tensor<2x1x1x1xf32> {
  %0 = tosa.const_shape  {values = dense<2> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<-2> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<2x1x1x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x1x1x1xf32>
  return %2 : tensor<2x1x1x1xf32>
}
