// foldcheck-case: 1
// pipeline: stablehlo-legalize-to-hlo,canonicalize,hlo-legalize-to-stablehlo
// unregistered: true
// signature: stablehlo.dynamic_broadcast_in_dim-empty-invalid-ir
// cause: fold:mhlo.dynamic_broadcast_in_dim
// condition: breaks down on an empty tensor
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from stablehlo.dynamic_broadcast_in_dim (i32) -> i32
// detail:   cause     'stablehlo.transpose' op inferred type(s) 'tensor<1x1x0xi32>' are incompatible with return type(s) of operation 'tensor<3x3x0xi32>'
func.func @f(%arg0: tensor<1x0x1xi32> {foldcheck.input = dense<> : tensor<1x0x1xi32>}) -> tensor<3x3x0xi32> {
  %0 = "stablehlo.constant"() <{value = dense<[3, 3, 0]> : tensor<3xi64>}> : () -> tensor<3xi64>
  %1 = "stablehlo.dynamic_broadcast_in_dim"(%arg0, %0) <{broadcast_dimensions = array<i64: 0, 2, 1>, known_expanding_dimensions = array<i64: 0, 2>, known_nonexpanding_dimensions = array<i64: 1>}> : (tensor<1x0x1xi32>, tensor<3xi64>) -> tensor<3x3x0xi32>
  return %1 : tensor<3x3x0xi32>
}
