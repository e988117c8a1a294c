// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.dynamic_gather-int-arg-wrong
// cause: pass:stablehlo-target-independent-optimization
// condition: needs stablehlo.dynamic_gather and float or i1 or i4 or i8 or i16 or i32 or i64 or unsigned operands
// verdict: wrong
// scope: spec
// headline: wrong fold of stablehlo.dynamic_gather (i32) -> i32
// detail:   inputs    %arg0 = [[0], [1]]
// detail:   operands  [0, 0]: [[0], [1]], start_indices 57345, slice_sizes [1, 1]
// detail:   expected  1 (0x00000001)   StableHLO dynamic_gather: results are exact
// detail:   folded    0 (0x00000000)   1 of 1 elements differ
// output: module @case503 {
// output:   func.func @f(%arg0: tensor<2x1xi32>) -> tensor<1x1xi32> {
// output:     %0 = "stablehlo.slice"(%arg0) <{limit_indices = array<i64: 1, 1>, start_indices = array<i64: 0, 0>, strides = array<i64: 1, 1>}> : (tensor<2x1xi32>) -> tensor<1x1xi32>
// output:     return %0 : tensor<1x1xi32>
// output:   }
// output: }
func.func @f(%arg0: tensor<2x1xi32> {foldcheck.input = dense<[[0], [1]]> : tensor<2x1xi32>}) -> tensor<1x1xi32> {
  %0 = "stablehlo.constant"() <{value = dense<57345> : tensor<ui16>}> : () -> tensor<ui16>
  %1 = "stablehlo.constant"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "stablehlo.dynamic_gather"(%arg0, %0, %1) <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1], start_index_map = [0]>, indices_are_sorted = false}> : (tensor<2x1xi32>, tensor<ui16>, tensor<2xi32>) -> tensor<1x1xi32>
  return %2 : tensor<1x1xi32>
}
