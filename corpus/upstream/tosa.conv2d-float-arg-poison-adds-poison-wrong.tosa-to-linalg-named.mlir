// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.conv2d-float-arg-poison-adds-poison-wrong
// cause: pattern:ConvConverter
// condition: needs tosa.conv2d, bf16 or f8E4M3FN or f16 or f32 operands and a poison constant
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.conv2d (f32, f32, f32) -> f32
// detail:   inputs    %arg0 = [[[[0.0]]]], %arg1 = [0.0]
// detail:   operands  [0, 0, 1, 0]: [[[[0.0]]]], [[[[poison]]]], [0.0], input_zp [0.0], weight_zp [0.0]
// detail:   expected  0.0 (0x00000000)   TOSA 1.0 CONV2D (2.3.3): results are within the dot-product bound
// detail:   folded    poison   1 of 2 elements differ
// detail:   pattern   ConvConverter<mlir::tosa::Conv2DOp, mlir::linalg::Conv2DNhwcFhwcOp, mlir::linalg::Conv2DNhwcFhwcQOp>
// output: #map = affine_map<(d0, d1, d2, d3) -> (0)>
// output: #map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// output: module {
// output:   func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}, %arg1: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<1x1x2x1xf32> {
// output:     %0 = ub.poison : tensor<1x1x1x1xf32>
// output:     %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// output:     %cst = arith.constant 0.000000e+00 : f32
// output:     %padded = tensor.pad %arg0 low[0, 0, 0, 0] high[0, 0, 1, 0] {
// output:     ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
// output:       tensor.yield %cst : f32
// output:     } : tensor<1x1x1x1xf32> to tensor<1x1x2x1xf32>
// output:     %2 = tensor.empty() : tensor<1x1x2x1xf32>
// output:     %3 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg1 : tensor<1xf32>) outs(%2 : tensor<1x1x2x1xf32>) {
// output:     ^bb0(%in: f32, %out: f32):
// output:       linalg.yield %in : f32
// output:     } -> tensor<1x1x2x1xf32>
// output:     %4 = linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%padded, %0 : tensor<1x1x2x1xf32>, tensor<1x1x1x1xf32>) outs(%3 : tensor<1x1x2x1xf32>) -> tensor<1x1x2x1xf32>
// output:     return %4 : tensor<1x1x2x1xf32>
// output:   }
// output: }
func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}, %arg1: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<1x1x2x1xf32> {
  %0 = ub.poison : tensor<1x1x1x1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.conv2d %arg0, %0, %arg1, %1, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x2x1xf32>
  return %2 : tensor<1x1x2x1xf32>
}
