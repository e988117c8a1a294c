// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.tile-dynamic-invalid-ir
// cause: pattern:TileConverter
// condition: breaks down on tosa.tile and an unranked tensor
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.tile (f32) -> f32
// detail:   cause     'linalg.yield' op type of yield operand 1 ('tensor<*xf32>') doesn't match the element type of the enclosing linalg.generic op ('f32')
func.func @f(%arg0: tensor<*xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}) -> tensor<1x1xf32> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %arg0, %0 : (tensor<*xf32>, !tosa.shape<2>) -> tensor<1x1xf32>
  return %1 : tensor<1x1xf32>
}
