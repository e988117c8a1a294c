// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.resize-dynamic-invalid-ir
// cause: pattern:GenericResizeConverter
// condition: breaks down on tosa.resize and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.resize (f32) -> f32
// detail:   cause     'tensor.empty' op incorrect number of dynamic sizes, has 1, expected 0
// detail:   pattern   GenericResizeConverter
func.func @f(%arg0: tensor<?x2x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x2x1x1xf32>}) -> tensor<1x2x1x1xf32> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<?x2x1x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x1x1xf32>
  return %2 : tensor<1x2x1x1xf32>
}
