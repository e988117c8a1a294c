// foldcheck-case: 1
// pipeline: stablehlo-legalize-to-hlo,canonicalize,hlo-legalize-to-stablehlo
// unregistered: true
// signature: stablehlo.dynamic_gather-float-arg-wrong
// cause: pass:hlo-legalize-to-stablehlo
// condition: needs stablehlo.dynamic_gather and float or i1 or i4 or i8 or i16 or i32 or i64 or unsigned operands
// verdict: wrong
// scope: spec
// headline: wrong fold of stablehlo.dynamic_gather (f32) -> f32
// detail:   inputs    %arg0 = [[0.0, 0.0], [0.0, 0.0], [0.0, 1.0]]
// detail:   operands  [2, 0]: [[0.0, 0.0], [0.0, 0.0], [0.0, 1.0]], start_indices [253, 253], slice_sizes [3, 1]
// detail:   expected  1.0 (0x3F800000)   StableHLO dynamic_gather: results are exact
// detail:   folded    0.0 (0x00000000)   1 of 3 elements differ
// output: module @case86 {
// output:   func.func @f(%arg0: tensor<3x2xf32>) -> tensor<3x1xf32> {
// output:     %0 = "stablehlo.slice"(%arg0) <{limit_indices = array<i64: 3, 1>, start_indices = array<i64: 0, 0>, strides = array<i64: 1, 1>}> : (tensor<3x2xf32>) -> tensor<3x1xf32>
// output:     return %0 : tensor<3x1xf32>
// output:   }
// output: }
func.func @f(%arg0: tensor<3x2xf32> {foldcheck.input = dense<[[0.000000e+00, 0.000000e+00], [0.000000e+00, 0.000000e+00], [0.000000e+00, 1.000000e+00]]> : tensor<3x2xf32>}) -> tensor<3x1xf32> {
  %0 = "stablehlo.constant"() <{value = dense<253> : tensor<2xui8>}> : () -> tensor<2xui8>
  %1 = "stablehlo.constant"() <{value = dense<[3, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "stablehlo.dynamic_gather"(%arg0, %0, %1) <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1], start_index_map = [1, 0]>, indices_are_sorted = false}> : (tensor<3x2xf32>, tensor<2xui8>, tensor<2xi32>) -> tensor<3x1xf32>
  return %2 : tensor<3x1xf32>
}
