// foldcheck-case: 1
// pipeline: stablehlo-legalize-to-hlo,canonicalize,hlo-legalize-to-stablehlo
// unregistered: true
// signature: stablehlo.dynamic_broadcast_in_dim-bool-arg-dynamic-wrong
// cause: fold:mhlo.dynamic_broadcast_in_dim
// condition: needs stablehlo.dynamic_broadcast_in_dim, float or i1 or i4 or i8 or i16 or i32 or i64 or unsigned operands and a dynamic size
// verdict: wrong
// scope: spec
// headline: wrong fold of stablehlo.dynamic_broadcast_in_dim (i1) -> i1
// detail:   inputs    %arg0 = [[[[true, true, true], [true, true, true]], [[true, true, ... 16 more]]]]
// detail:   operands  [1, 0, 1, 1]: [[[[true, true, true], [true, true, true]], [[true, true, ... 16 more]]]], output_dimensions [2, 2, 2, 3]
// detail:   expected  true (0x1)   StableHLO dynamic_broadcast_in_dim: results are exact
// detail:   folded    false (0x0)   4 of 24 elements differ
// output: module @case4 {
// output:   func.func @f(%arg0: tensor<2x?x2x?xi1>) -> tensor<2x2x2x3xi1> {
// output:     %cast = tensor.cast %arg0 : tensor<2x?x2x?xi1> to tensor<2x2x2x3xi1>
// output:     return %cast : tensor<2x2x2x3xi1>
// output:   }
// output: }
func.func @f(%arg0: tensor<2x?x2x?xi1> {foldcheck.input = dense<[[[[true, true, true], [true, true, true]], [[true, true, true], [true, true, true]]], [[[true, true, true], [true, false, true]], [[true, true, false], [true, false, false]]]]> : tensor<2x2x2x3xi1>}) -> tensor<2x2x2x3xi1> {
  %0 = "stablehlo.constant"() <{value = dense<[2, 2, 2, 3]> : tensor<4xi64>}> : () -> tensor<4xi64>
  %1 = "stablehlo.dynamic_broadcast_in_dim"(%arg0, %0) <{broadcast_dimensions = array<i64: 0, 2, 1, 3>, known_expanding_dimensions = array<i64>, known_nonexpanding_dimensions = array<i64: 0, 1, 2, 3>}> : (tensor<2x?x2x?xi1>, tensor<4xi64>) -> tensor<2x2x2x3xi1>
  return %1 : tensor<2x2x2x3xi1>
}
