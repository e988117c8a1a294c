// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.concatenate-quant-invalid-ir
// cause: pass:stablehlo-target-independent-optimization
// condition: breaks down on stablehlo.concatenate and quant operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from stablehlo.concatenate (!quant.uniform<i4:f32, 5.000000e-01:3>, !quant.uniform<i4:f32, 5.000000e-01:3>, !quant.uniform<i4:f32, 5.000000e-01:3>) -> !quant.uniform<i4:f32, 5.000000e-01:3>
// detail:   cause     'stablehlo.concatenate' op requires the same element type for all operands and results
func.func @f(%arg0: tensor<1x!quant.uniform<i4:f32, 5.000000e-01:3>> {foldcheck.input = dense<5> : tensor<1xi4>}) -> tensor<3x!quant.uniform<i4:f32, 5.000000e-01:3>> {
  %0 = "stablehlo.constant"() <{value = dense<0> : tensor<1xi4>}> : () -> tensor<1x!quant.uniform<i4:f32, 5.000000e-01:3>>
  %1 = "stablehlo.concatenate"(%0, %0, %arg0) <{dimension = 0 : i64}> : (tensor<1x!quant.uniform<i4:f32, 5.000000e-01:3>>, tensor<1x!quant.uniform<i4:f32, 5.000000e-01:3>>, tensor<1x!quant.uniform<i4:f32, 5.000000e-01:3>>) -> tensor<3x!quant.uniform<i4:f32, 5.000000e-01:3>>
  return %1 : tensor<3x!quant.uniform<i4:f32, 5.000000e-01:3>>
}
