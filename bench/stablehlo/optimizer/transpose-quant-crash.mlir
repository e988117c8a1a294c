// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.transpose-quant-crash
// cause: pass:stablehlo-target-independent-optimization
// condition: breaks down on stablehlo.transpose, quant operands and constants alone
// verdict: crash
// scope: spec
// headline: crash on stablehlo.transpose (!quant.uniform<u8:f32, 5.000000e-01:3>) -> !quant.uniform<u8:f32, 5.000000e-01:3>
// detail:   cause     the tool was killed by signal 11 (Segmentation fault)
func.func @f() -> tensor<2x1x!quant.uniform<u8:f32, 5.000000e-01:3>> {
  %0 = "stablehlo.constant"() <{value = dense<2> : tensor<1x2xi8>}> : () -> tensor<1x2x!quant.uniform<u8:f32, 5.000000e-01:3>>
  %1 = "stablehlo.transpose"(%0) <{permutation = array<i64: 1, 0>}> : (tensor<1x2x!quant.uniform<u8:f32, 5.000000e-01:3>>) -> tensor<2x1x!quant.uniform<u8:f32, 5.000000e-01:3>>
  return %1 : tensor<2x1x!quant.uniform<u8:f32, 5.000000e-01:3>>
}
