// foldcheck-case: 1
// pipeline: func.func(tosa-reduce-transposes)
// signature: tosa.transpose+tosa.greater+tosa.transpose-quant-invalid-ir
// cause: pass:tosa-reduce-transposes
// condition: breaks down on tosa.equal or tosa.greater or tosa.greater_equal, tosa.transpose, tosa.transpose and quant operands
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.transpose (i1) -> i1
// detail:   ops       tosa.transpose, tosa.greater, tosa.transpose
// detail:   cause     'tosa.greater' op requires the same element type for all operands
func.func @f(%arg0: tensor<1x1x!quant.uniform<i8:f32, 5.000000e-01:3>> {foldcheck.input = dense<0> : tensor<1x1xi8>}) -> tensor<1x1xi1> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1x1xi8>}> : () -> tensor<1x1x!quant.uniform<i8:f32, 5.000000e-01:3>>
  %1 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<1x1x!quant.uniform<i8:f32, 5.000000e-01:3>>) -> tensor<1x1x!quant.uniform<i8:f32, 5.000000e-01:3>>
  %2 = tosa.greater %1, %0 : (tensor<1x1x!quant.uniform<i8:f32, 5.000000e-01:3>>, tensor<1x1x!quant.uniform<i8:f32, 5.000000e-01:3>>) -> tensor<1x1xi1>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<1x1xi1>) -> tensor<1x1xi1>
  return %3 : tensor<1x1xi1>
}
