// foldcheck-case: 1
// pipeline: stablehlo-legalize-to-hlo,canonicalize,hlo-legalize-to-stablehlo
// unregistered: true
// signature: stablehlo.slice-quant-crash
// cause: fold:mhlo.slice
// condition: breaks down on mhlo.constant and constants alone
// verdict: crash
// scope: spec
// headline: crash on stablehlo.slice (!quant.uniform<i4:f32, 5.000000e-01:3>) -> !quant.uniform<i4:f32, 5.000000e-01:3>
// detail:   cause     the tool was killed by signal 11 (Segmentation fault)
func.func @f() -> tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>> {
  %0 = "stablehlo.constant"() <{value = dense<-7> : tensor<2x2xi4>}> : () -> tensor<2x2x!quant.uniform<i4:f32, 5.000000e-01:3>>
  %1 = "stablehlo.slice"(%0) <{limit_indices = array<i64: 2, 2>, start_indices = array<i64: 1, 0>, strides = array<i64: 1, 2>}> : (tensor<2x2x!quant.uniform<i4:f32, 5.000000e-01:3>>) -> tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>
  return %1 : tensor<1x1x!quant.uniform<i4:f32, 5.000000e-01:3>>
}
