// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.depthwise_conv2d-float-to-wider-arg-poison-adds-poison-wrong
// cause: pattern:DepthwiseConvConverter
// condition: needs tosa.depthwise_conv2d, float operands and a poison constant
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.depthwise_conv2d (f8E5M2, f8E5M2, f16) -> f16
// detail:   inputs    %arg0 = [[[[0.0]]]], %arg1 = [0.0]
// detail:   operands  [0, 0, 1, 0]: [[[[0.0]]]], [[[[poison]]]], [0.0], input_zp [0.0], weight_zp [0.0]
// detail:   expected  0.0 (0x0000)   TOSA 1.0 DEPTHWISE_CONV2D (2.3.5): results are within the dot-product bound
// detail:   folded    poison   1 of 2 elements differ
// detail:   pattern   DepthwiseConvConverter
// output: #map = affine_map<(d0, d1, d2, d3) -> (0)>
// output: #map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// output: module {
// output:   func.func @f(%arg0: tensor<1x1x1x1xf8E5M2> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf8E5M2>}, %arg1: tensor<1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1xf16>}) -> tensor<1x1x2x1xf16> {
// output:     %0 = ub.poison : tensor<1x1x1x1xf8E5M2>
// output:     %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf8E5M2>}> : () -> tensor<1xf8E5M2>
// output:     %cst = arith.constant 0.000000e+00 : f8E5M2
// output:     %padded = tensor.pad %arg0 low[0, 0, 0, 0] high[0, 0, 1, 0] {
// output:     ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
// output:       tensor.yield %cst : f8E5M2
// output:     } : tensor<1x1x1x1xf8E5M2> to tensor<1x1x2x1xf8E5M2>
// output:     %2 = tensor.empty() : tensor<1x1x2x1x1xf16>
// output:     %cst_0 = arith.constant 0.000000e+00 : f16
// output:     %3 = linalg.fill ins(%cst_0 : f16) outs(%2 : tensor<1x1x2x1x1xf16>) -> tensor<1x1x2x1x1xf16>
// output:     %4 = tensor.empty() : tensor<1x1x2x1xf16>
// output:     %5 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%padded, %0 : tensor<1x1x2x1xf8E5M2>, tensor<1x1x1x1xf8E5M2>) outs(%3 : tensor<1x1x2x1x1xf16>) -> tensor<1x1x2x1x1xf16>
// output:     %collapsed = tensor.collapse_shape %5 [[0], [1], [2], [3, 4]] : tensor<1x1x2x1x1xf16> into tensor<1x1x2x1xf16>
// output:     %6 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg1, %collapsed : tensor<1xf16>, tensor<1x1x2x1xf16>) outs(%4 : tensor<1x1x2x1xf16>) {
// output:     ^bb0(%in: f16, %in_1: f16, %out: f16):
// output:       %7 = arith.addf %in, %in_1 : f16
// output:       linalg.yield %7 : f16
// output:     } -> tensor<1x1x2x1xf16>
// output:     return %6 : tensor<1x1x2x1xf16>
// output:   }
// output: }
func.func @f(%arg0: tensor<1x1x1x1xf8E5M2> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf8E5M2>}, %arg1: tensor<1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1xf16>}) -> tensor<1x1x2x1xf16> {
  %0 = ub.poison : tensor<1x1x1x1xf8E5M2>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf8E5M2>}> : () -> tensor<1xf8E5M2>
  %2 = tosa.depthwise_conv2d %arg0, %0, %arg1, %1, %1 {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf8E5M2>, tensor<1x1x1x1xf8E5M2>, tensor<1xf16>, tensor<1xf8E5M2>, tensor<1xf8E5M2>) -> tensor<1x1x2x1xf16>
  return %2 : tensor<1x1x2x1xf16>
}
