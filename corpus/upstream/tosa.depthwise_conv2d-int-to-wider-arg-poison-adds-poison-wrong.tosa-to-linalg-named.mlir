// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.depthwise_conv2d-int-to-wider-arg-poison-adds-poison-wrong
// cause: pattern:DepthwiseConvConverter
// condition: needs tosa.depthwise_conv2d, integer operands and a poison constant
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.depthwise_conv2d (i8, i8, i32) -> i32
// detail:   inputs    %arg0 = [[[[0]]]], %arg1 = [0]
// detail:   operands  [0, 0, 0, 0]: [[[[0]]]], [[[[poison]]], [[[poison]]]], [0], input_zp [0], weight_zp [0]
// detail:   expected  0 (0x00000000)   TOSA 1.0 DEPTHWISE_CONV2D (2.3.5): integer results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   DepthwiseConvConverter
// output: #map = affine_map<(d0, d1, d2, d3) -> (0)>
// output: #map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// output: module {
// output:   func.func @f(%arg0: tensor<1x1x1x1xi8> {foldcheck.input = dense<0> : tensor<1x1x1x1xi8>}, %arg1: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1x1x1x1xi32> {
// output:     %0 = ub.poison : tensor<2x1x1x1xi8>
// output:     %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// output:     %c0_i8 = arith.constant 0 : i8
// output:     %padded = tensor.pad %arg0 low[0, 2, 0, 0] high[0, 1, 0, 0] {
// output:     ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
// output:       tensor.yield %c0_i8 : i8
// output:     } : tensor<1x1x1x1xi8> to tensor<1x4x1x1xi8>
// output:     %2 = tensor.empty() : tensor<1x1x1x1x1xi32>
// output:     %c0_i32 = arith.constant 0 : i32
// output:     %3 = linalg.fill ins(%c0_i32 : i32) outs(%2 : tensor<1x1x1x1x1xi32>) -> tensor<1x1x1x1x1xi32>
// output:     %4 = tensor.empty() : tensor<1x1x1x1xi32>
// output:     %5 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[3, 1]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%padded, %0 : tensor<1x4x1x1xi8>, tensor<2x1x1x1xi8>) outs(%3 : tensor<1x1x1x1x1xi32>) -> tensor<1x1x1x1x1xi32>
// output:     %collapsed = tensor.collapse_shape %5 [[0], [1], [2], [3, 4]] : tensor<1x1x1x1x1xi32> into tensor<1x1x1x1xi32>
// output:     %6 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg1, %collapsed : tensor<1xi32>, tensor<1x1x1x1xi32>) outs(%4 : tensor<1x1x1x1xi32>) {
// output:     ^bb0(%in: i32, %in_0: i32, %out: i32):
// output:       %7 = arith.addi %in, %in_0 : i32
// output:       linalg.yield %7 : i32
// output:     } -> tensor<1x1x1x1xi32>
// output:     return %6 : tensor<1x1x1x1xi32>
// output:   }
// output: }
func.func @f(%arg0: tensor<1x1x1x1xi8> {foldcheck.input = dense<0> : tensor<1x1x1x1xi8>}, %arg1: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1x1x1x1xi32> {
  %0 = ub.poison : tensor<2x1x1x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.depthwise_conv2d %arg0, %0, %arg1, %1, %1 {acc_type = i32, dilation = array<i64: 3, 1>, pad = array<i64: 2, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi8>, tensor<2x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %2 : tensor<1x1x1x1xi32>
}
