// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.dynamic_slice-complex-arg-wrong
// cause: pass:stablehlo-target-independent-optimization
// condition: needs stablehlo.dynamic_slice
// verdict: wrong
// scope: spec
// headline: wrong fold of stablehlo.dynamic_slice (complex<f32>, ui16) -> complex<f32>
// detail:   inputs    %arg0 = [[0.0, 0.0], [1.0, 0.0]]
// detail:   part      real
// detail:   operands  [0]: [[0.0, 0.0], [1.0, 0.0]], 65535
// detail:   expected  1.0 (0x3F800000)   StableHLO dynamic_slice: results are exact
// detail:   folded    0.0 (0x00000000)   1 of 2 elements differ
// output: module @case149 {
// output:   func.func @f(%arg0: tensor<2xcomplex<f32>>) -> tensor<1xcomplex<f32>> {
// output:     %0 = "stablehlo.slice"(%arg0) <{limit_indices = array<i64: 1>, start_indices = array<i64: 0>, strides = array<i64: 1>}> : (tensor<2xcomplex<f32>>) -> tensor<1xcomplex<f32>>
// output:     return %0 : tensor<1xcomplex<f32>>
// output:   }
// output: }
func.func @f(%arg0: tensor<2xcomplex<f32>> {foldcheck.input = dense<[(0.000000e+00,0.000000e+00), (1.000000e+00,0.000000e+00)]> : tensor<2xcomplex<f32>>}) -> tensor<1xcomplex<f32>> {
  %0 = "stablehlo.constant"() <{value = dense<65535> : tensor<ui16>}> : () -> tensor<ui16>
  %1 = "stablehlo.dynamic_slice"(%arg0, %0) <{slice_sizes = array<i64: 1>}> : (tensor<2xcomplex<f32>>, tensor<ui16>) -> tensor<1xcomplex<f32>>
  return %1 : tensor<1xcomplex<f32>>
}
