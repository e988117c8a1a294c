// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.tile-float-arg-dynamic-adds-undefined-wrong
// cause: pattern:TileConverter
// condition: needs tosa.tile and an unranked tensor
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.tile (f32) -> f32
// detail:   inputs    %arg0 = [[0.0, 0.0]]
// detail:   expected  [[0.0, 0.0]]   TOSA 1.0 TILE (2.10.6): results are exact
// detail:   folded    undefined: the new shape has another number of elements, in tosa.reshape
// detail:   pattern   TileConverter
func.func @f(%arg0: tensor<1x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x2xf32>}) -> tensor<*xf32> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.tile %arg0, %0 : (tensor<1x2xf32>, !tosa.shape<2>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
