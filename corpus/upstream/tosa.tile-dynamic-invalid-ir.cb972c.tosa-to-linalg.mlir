// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.tile-dynamic-invalid-ir
// cause: pattern:TileConverter
// condition: breaks down on tosa.tile and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.tile (f32) -> f32
// detail:   cause     'tosa.reshape' op expected at most one target dimension to be -1
func.func @f(%arg0: tensor<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}) -> tensor<?x?x1xf32> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.tile %arg0, %0 : (tensor<1x1x1xf32>, !tosa.shape<3>) -> tensor<?x?x1xf32>
  return %1 : tensor<?x?x1xf32>
}
