// foldcheck-case: 1
// title: `expand_shape` of a quantized constant
// dialect: tensor
// where: The fold of `tensor.expand_shape`
// pipeline: tosa-to-tensor
// signature: tosa.reshape-quant-crash
// cause: fold:tensor.expand_shape
// condition: breaks down on tosa.reshape, quant operands and constants alone
// verdict: crash
// scope: dialect
// headline: crash on tosa.reshape (!quant.uniform<i4:f32, 5.000000e-01:3>) -> !quant.uniform<i4:f32, 5.000000e-01:3>
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    fold:tensor.expand_shape
func.func @f() -> tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi4>}> : () -> tensor<1x!quant.uniform<i4:f32, 5.000000e-01:3>>
  %1 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.reshape %0, %1 : (tensor<1x!quant.uniform<i4:f32, 5.000000e-01:3>>, !tosa.shape<2>) -> tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>
  return %2 : tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>
}
