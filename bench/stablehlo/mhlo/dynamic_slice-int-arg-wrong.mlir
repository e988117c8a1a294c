// foldcheck-case: 1
// pipeline: stablehlo-legalize-to-hlo,canonicalize,hlo-legalize-to-stablehlo
// unregistered: true
// signature: stablehlo.dynamic_slice-int-arg-wrong
// cause: pass:hlo-legalize-to-stablehlo
// condition: needs stablehlo.dynamic_slice and float or i1 or i4 or i8 or i16 or i32 or i64 or unsigned operands
// verdict: wrong
// scope: spec
// headline: wrong fold of stablehlo.dynamic_slice (i32, ui64, ui64, ui64) -> i32
// detail:   inputs    %arg0 = [[[0]], [[0]], [[1]]]
// detail:   operands  [1, 0, 0]: [[[0]], [[0]], [[1]]], 9223372036854775809, 0, 0
// detail:   expected  1 (0x00000001)   StableHLO dynamic_slice: results are exact
// detail:   folded    0 (0x00000000)   1 of 2 elements differ
// output: module @case302 {
// output:   func.func @f(%arg0: tensor<3x1x1xi32>) -> tensor<2x1x1xi32> {
// output:     %0 = "stablehlo.slice"(%arg0) <{limit_indices = array<i64: 2, 1, 1>, start_indices = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 1>}> : (tensor<3x1x1xi32>) -> tensor<2x1x1xi32>
// output:     return %0 : tensor<2x1x1xi32>
// output:   }
// output: }
func.func @f(%arg0: tensor<3x1x1xi32> {foldcheck.input = dense<[[[0]], [[0]], [[1]]]> : tensor<3x1x1xi32>}) -> tensor<2x1x1xi32> {
  %0 = "stablehlo.constant"() <{value = dense<9223372036854775809> : tensor<ui64>}> : () -> tensor<ui64>
  %1 = "stablehlo.constant"() <{value = dense<0> : tensor<ui64>}> : () -> tensor<ui64>
  %2 = "stablehlo.dynamic_slice"(%arg0, %0, %1, %1) <{slice_sizes = array<i64: 2, 1, 1>}> : (tensor<3x1x1xi32>, tensor<ui64>, tensor<ui64>, tensor<ui64>) -> tensor<2x1x1xi32>
  return %2 : tensor<2x1x1xi32>
}
