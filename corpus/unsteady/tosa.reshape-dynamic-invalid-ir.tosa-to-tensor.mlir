// foldcheck-case: 1
// unsteady: true
// pipeline: tosa-to-tensor
// signature: tosa.reshape-dynamic-invalid-ir
// cause: pattern:ReshapeConverter
// condition: breaks down on tosa.reshape and an unranked tensor
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.reshape (f32) -> f32
// detail:   cause     'tensor.collapse_shape' op expected dimension 0 of collapsed type to be static value of 94695856056640
func.func @f(%arg0: tensor<*xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<1x1x1x1xf32> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<*xf32>, !tosa.shape<4>) -> tensor<1x1x1x1xf32>
  return %1 : tensor<1x1x1x1xf32>
}
