// foldcheck-case: 1
// title: The conversion of a slice of an unranked tensor
// dialect: tosa
// where: `SliceConverter`
// pipeline: tosa-to-tensor
// signature: tosa.slice-dynamic-invalid-ir
// cause: pattern:SliceConverter
// condition: breaks down on tosa.slice and an unranked tensor
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.slice (f32) -> f32
// detail:   cause     'tensor.extract_slice' op operand #0 must be ranked tensor of any type values, but got 'tensor<*xf32>'
func.func @f(%arg0: tensor<*xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<1xf32> {
  %0 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<*xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xf32>
  return %2 : tensor<1xf32>
}
