// foldcheck-case: 1
// title: A `pad` merges into a convolution, which may skip zero times infinity
// dialect: tosa
// where: `ConvPadFoldAdaptor`
// pipeline: canonicalize
// signature: tosa.pad+tosa.conv2d-float-arg-nan-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.conv2d (f32, f32, f32) -> f32
// detail:   ops       tosa.pad, tosa.conv2d
// detail:   inputs    %arg0 = [[[[0.0]]]], %arg1 = [[[[nan]]]], %arg2 = [0.0]
// detail:   operands  [0, 1, 0, 0]: [[[[0.0]], [[0.0]]]], [[[[nan]]]], [0.0], input_zp [0.0], weight_zp [0.0]
// detail:   expected  nan (any bits)   TOSA 1.0 CONV2D (2.3.3): results are within the dot-product bound
// detail:   folded    0.0 (0x00000000)   1 of 2 elements differ
// detail:   pattern   FoldPadToTensorOp<mlir::tosa::Conv2DOp, (anonymous namespace)::ConvPadFoldAdaptor<mlir::tosa::Conv2DOp>>
// output: func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}, %arg1: tensor<1x1x1x1xf32> {foldcheck.input = dense<0x7FC00000> : tensor<1x1x1x1xf32>}, %arg2: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<1x2x1x1xf32> {
// output:   %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// output:   %1 = tosa.conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x1x1xf32>
// output:   return %1 : tensor<1x2x1x1xf32>
// output: }
func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}, %arg1: tensor<1x1x1x1xf32> {foldcheck.input = dense<0x7FC00000> : tensor<1x1x1x1xf32>}, %arg2: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<1x2x1x1xf32> {
  %0 = tosa.const_shape  {values = dense<[0, 0, 0, 1, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x1x1x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x2x1x1xf32>
  %3 = tosa.conv2d %2, %arg1, %arg2, %1, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x1x1xf32>
  return %3 : tensor<1x2x1x1xf32>
}
