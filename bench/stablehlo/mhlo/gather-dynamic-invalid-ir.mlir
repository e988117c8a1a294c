// foldcheck-case: 1
// pipeline: stablehlo-legalize-to-hlo,canonicalize,hlo-legalize-to-stablehlo
// unregistered: true
// signature: stablehlo.gather-dynamic-invalid-ir
// cause: fold:mhlo.gather
// condition: breaks down on mhlo.constant and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from stablehlo.gather (i32) -> i32
// detail:   cause     'stablehlo.reshape' op result #0 must be statically shaped or single bounded dimension tensor of 4/6/8/16/32/64-bit float or bool or 2/4/8/16/32/64-bit integer or complex type with 32/64-bit float elements or per-tensor integer quantized or per-axis integer quantized values, but got 'tensor<1x?x65xi32>'
func.func @f(%arg0: tensor<1x1x1x1x65xi32> {foldcheck.input = dense<[[[[[8, 23, 15, 9, 5, 37, 34, 20, 30, 17, 36, 35, 37, 27, 33, 32, 7, 4, 30, 8, 25, 10, 37, 0, 30, 23, 6, 15, 27, 23, 0, 13, 37, 26, 11, 1, 18, 34, 27, 23, 22, 4, 18, 7, 6, 37, 27, 13, 22, 29, 5, 3, 7, 34, 5, 5, 29, 19, 7, 22, 19, 20, 28, 27, 5]]]]]> : tensor<1x1x1x1x65xi32>}) -> tensor<1x?x65xi32> {
  %0 = "stablehlo.constant"() <{value = dense<[50, 25, 62, 45]> : tensor<4xi16>}> : () -> tensor<4xi16>
  %1 = "stablehlo.gather"(%arg0, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1, 2], collapsed_slice_dims = [1, 3], start_index_map = [1, 2, 4, 3]>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1, 1, 65>}> : (tensor<1x1x1x1x65xi32>, tensor<4xi16>) -> tensor<1x?x65xi32>
  return %1 : tensor<1x?x65xi32>
}
