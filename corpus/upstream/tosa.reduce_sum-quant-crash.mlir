// foldcheck-case: 1
// title: Reductions of a quantized constant
// dialect: tosa
// where: `ReduceConstantOptimization`
// pipeline: func.func(tosa-layerwise-constant-fold)
// signature: tosa.reduce_sum-quant-crash
// verdict: crash
// scope: dialect
// headline: crash on tosa.reduce_sum (!quant.uniform<u8:f32, 5.000000e-01:3>) -> !quant.uniform<u8:f32, 5.000000e-01:3>
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> tensor<1x!quant.uniform<u8:f32, 5.000000e-01:3>> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2xui8>}> : () -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01:3>>
  %1 = tosa.reduce_sum %0 {axis = 0 : i32} : (tensor<2x!quant.uniform<u8:f32, 5.000000e-01:3>>) -> tensor<1x!quant.uniform<u8:f32, 5.000000e-01:3>>
  return %1 : tensor<1x!quant.uniform<u8:f32, 5.000000e-01:3>>
}
