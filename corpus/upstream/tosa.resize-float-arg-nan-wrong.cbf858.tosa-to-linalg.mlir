// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.resize-float-arg-nan-wrong
// cause: pattern:GenericResizeConverter
// condition: needs tosa.resize and bf16 or f8E5M2 or f16 or f32 or f64 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.resize (f32) -> f32
// detail:   inputs    %arg0 = [[[[inf]], [[0.0]]]]
// detail:   operands  [0, 0, 0, 0]: [[[[inf]], [[0.0]]]], scale [2, 2, 2, 2], offset [0, 0], border [-2, 0]
// detail:   expected  nan (any bits)   TOSA 1.0 RESIZE (2.12.1): the error is at most max(20 epsilon, 0.006) of the largest input
// detail:   folded    inf (0x7F800000)   1 of 1 elements differ
// detail:   pattern   GenericResizeConverter
func.func @f(%arg0: tensor<1x2x1x1xf32> {foldcheck.input = dense<[[[[0x7F800000]], [[0.000000e+00]]]]> : tensor<1x2x1x1xf32>}) -> tensor<1x1x1x1xf32> {
  %0 = tosa.const_shape  {values = dense<2> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<[-2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x2x1x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x1x1xf32>
  return %3 : tensor<1x1x1x1xf32>
}
