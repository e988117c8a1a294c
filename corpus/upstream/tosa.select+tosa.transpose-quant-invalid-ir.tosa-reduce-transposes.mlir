// foldcheck-case: 1
// pipeline: func.func(tosa-reduce-transposes)
// signature: tosa.select+tosa.transpose-quant-invalid-ir
// cause: pass:tosa-reduce-transposes
// condition: breaks down on tosa.select, tosa.transpose, quant operands and constants alone
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.transpose (!quant.uniform<i4:f32, 5.000000e-01:3>) -> !quant.uniform<i4:f32, 5.000000e-01:3>
// detail:   ops       tosa.select, tosa.transpose
// detail:   cause     'tosa.select' op expect input and output to have same element type, got 'i4' and '!quant.uniform<i4:f32, 5.000000e-01:3>'
func.func @f() -> tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<1x1xi1>}> : () -> tensor<1x1xi1>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1x1xi4>}> : () -> tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>
  %2 = tosa.select %0, %1, %1 : (tensor<1x1xi1>, tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>, tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>) -> tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>) -> tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>
  return %3 : tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>
}
