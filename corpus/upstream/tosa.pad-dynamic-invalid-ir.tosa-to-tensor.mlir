// foldcheck-case: 1
// title: The conversion of a `pad` keeps an unranked result
// dialect: tosa
// where: `PadConverter`
// pipeline: tosa-to-tensor
// signature: tosa.pad-dynamic-invalid-ir
// cause: pattern:PadConverter
// condition: breaks down on tosa.pad and an unranked tensor
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.pad (f32) -> f32
// detail:   cause     'tensor.pad' op result #0 must be ranked tensor of any type values, but got 'tensor<*xf32>'
func.func @f(%arg0: tensor<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}) -> tensor<*xf32> {
  %0 = tosa.const_shape  {values = dense<0> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x1x1xf32>, !tosa.shape<6>, tensor<1xf32>) -> tensor<*xf32>
  return %2 : tensor<*xf32>
}
