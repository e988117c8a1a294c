// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.convert-complex-crash
// cause: pass:stablehlo-target-independent-optimization
// condition: breaks down on stablehlo.convert and constants alone
// verdict: crash
// scope: spec
// headline: crash on stablehlo.convert (complex<f32>) -> ui4
// detail:   cause     the tool was killed by signal 11 (Segmentation fault)
func.func @f() -> tensor<3x1xui4> {
  %0 = "stablehlo.constant"() <{value = dense<(-6.83421278,4.500000e+00)> : tensor<3x1xcomplex<f32>>}> : () -> tensor<3x1xcomplex<f32>>
  %1 = "stablehlo.convert"(%0) : (tensor<3x1xcomplex<f32>>) -> tensor<3x1xui4>
  return %1 : tensor<3x1xui4>
}
