// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.conv2d-narrow-float-arg-dynamic-adds-undefined-wrong
// cause: pattern:ConvConverter
// condition: needs tosa.conv2d, f8E4M3FN or f8E5M2 or f16 operands and a dynamic size
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.conv2d (f16, f16, f16) -> f16
// detail:   inputs    %arg0 = [[[[nan, nan], [nan, nan]]]], %arg1 = [[[[0.0, 0.0]]]], %arg2 = [0.0]
// detail:   expected  [[[[nan]]]]   TOSA 1.0 CONV2D (2.3.3): results are within the dot-product bound
// detail:   folded    undefined: the operands' sizes disagree, in linalg.conv_2d_nhwc_fhwc
// detail:   pattern   ConvConverter<mlir::tosa::Conv2DOp, mlir::linalg::Conv2DNhwcFhwcOp, mlir::linalg::Conv2DNhwcFhwcQOp>
func.func @f(%arg0: tensor<1x1x2x2xf16> {foldcheck.input = dense<0x7C3E> : tensor<1x1x2x2xf16>}, %arg1: tensor<1x1x1x2xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x2xf16>}, %arg2: tensor<1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1xf16>}) -> tensor<?x1x1x?xf16> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = tosa.conv2d %arg1, %arg0, %arg2, %0, %0 {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x1x1x2xf16>, tensor<1x1x2x2xf16>, tensor<1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<?x1x1x?xf16>
  return %1 : tensor<?x1x1x?xf16>
}
