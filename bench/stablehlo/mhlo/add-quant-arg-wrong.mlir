// foldcheck-case: 1
// pipeline: stablehlo-legalize-to-hlo,canonicalize,hlo-legalize-to-stablehlo
// unregistered: true
// signature: stablehlo.add-quant-arg-wrong
// cause: fold:mhlo.add
// condition: needs stablehlo.add and float or quant operands
// verdict: wrong
// scope: spec
// headline: wrong fold of stablehlo.add (!quant.uniform<i32:f32, 5.000000e-01:3>, !quant.uniform<i32:f32, 5.000000e-01:3>) -> !quant.uniform<i32:f32, 5.000000e-01:3>
// detail:   inputs    %arg0 = [[0, 0, 0], [0, 0, 0]]
// detail:   operands  [0, 0]: 0, 0
// detail:   expected  -3 (0xFFFFFFFD)   StableHLO add: results are exact, but integer overflow is implementation-defined
// detail:   folded    0 (0x00000000)   6 of 6 elements differ
// output: module @case6 {
// output:   func.func @f(%arg0: tensor<2x3x!quant.uniform<i32:f32, 5.000000e-01:3>>) -> tensor<2x3x!quant.uniform<i32:f32, 5.000000e-01:3>> {
// output:     return %arg0 : tensor<2x3x!quant.uniform<i32:f32, 5.000000e-01:3>>
// output:   }
// output: }
func.func @f(%arg0: tensor<2x3x!quant.uniform<i32:f32, 5.000000e-01:3>> {foldcheck.input = dense<0> : tensor<2x3xi32>}) -> tensor<2x3x!quant.uniform<i32:f32, 5.000000e-01:3>> {
  %0 = "stablehlo.constant"() <{value = dense<0> : tensor<2x3xi32>}> : () -> tensor<2x3x!quant.uniform<i32:f32, 5.000000e-01:3>>
  %1 = "stablehlo.add"(%arg0, %0) : (tensor<2x3x!quant.uniform<i32:f32, 5.000000e-01:3>>, tensor<2x3x!quant.uniform<i32:f32, 5.000000e-01:3>>) -> tensor<2x3x!quant.uniform<i32:f32, 5.000000e-01:3>>
  return %1 : tensor<2x3x!quant.uniform<i32:f32, 5.000000e-01:3>>
}
