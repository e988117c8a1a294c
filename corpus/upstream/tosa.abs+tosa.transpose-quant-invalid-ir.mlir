// foldcheck-case: 1
// title: A transposed constant loses its quantized type
// dialect: tosa
// where: `buildMappedToValue` for constants
// pipeline: func.func(tosa-reduce-transposes)
// signature: tosa.abs+tosa.transpose-quant-invalid-ir
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.transpose (!quant.uniform<i4:f32, 5.000000e-01:3>) -> !quant.uniform<i4:f32, 5.000000e-01:3>
// detail:   ops       tosa.abs, tosa.transpose
// detail:   cause     'tosa.abs' op requires the same element type for all operands and results
func.func @f() -> tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1x1xi4>}> : () -> tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>
  %1 = tosa.abs %0 : (tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>) -> tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>) -> tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>
  return %2 : tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>
}
