// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.subtract-quant-arg-wrong
// cause: pass:stablehlo-target-independent-optimization
// condition: needs stablehlo.subtract and quant operands
// verdict: wrong
// scope: spec
// headline: wrong fold of stablehlo.subtract (!quant.uniform<i4:f32, 5.000000e-01:3>, !quant.uniform<i4:f32, 5.000000e-01:3>) -> !quant.uniform<i4:f32, 5.000000e-01:3>
// detail:   inputs    %arg0 = [0 x 65]
// detail:   operands  [0]: 0, 0
// detail:   expected  3 (0x3)   StableHLO subtract: results are exact, but integer overflow is implementation-defined
// detail:   folded    0 (0x0)   65 of 65 elements differ
// output: module @case70 {
// output:   func.func @f(%arg0: tensor<65x!quant.uniform<i4:f32, 5.000000e-01:3>>) -> tensor<65x!quant.uniform<i4:f32, 5.000000e-01:3>> {
// output:     return %arg0 : tensor<65x!quant.uniform<i4:f32, 5.000000e-01:3>>
// output:   }
// output: }
func.func @f(%arg0: tensor<65x!quant.uniform<i4:f32, 5.000000e-01:3>> {foldcheck.input = dense<0> : tensor<65xi4>}) -> tensor<65x!quant.uniform<i4:f32, 5.000000e-01:3>> {
  %0 = "stablehlo.constant"() <{value = dense<0> : tensor<65xi4>}> : () -> tensor<65x!quant.uniform<i4:f32, 5.000000e-01:3>>
  %1 = "stablehlo.subtract"(%arg0, %0) : (tensor<65x!quant.uniform<i4:f32, 5.000000e-01:3>>, tensor<65x!quant.uniform<i4:f32, 5.000000e-01:3>>) -> tensor<65x!quant.uniform<i4:f32, 5.000000e-01:3>>
  return %1 : tensor<65x!quant.uniform<i4:f32, 5.000000e-01:3>>
}
