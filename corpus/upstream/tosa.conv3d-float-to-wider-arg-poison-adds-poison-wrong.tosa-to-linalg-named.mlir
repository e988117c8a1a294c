// foldcheck-case: 1
// title: A convolution multiplies its padding by the weights
// dialect: tosa
// where: The pass
// arguable: It shows only with weights that are poison or not finite.
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.conv3d-float-to-wider-arg-poison-adds-poison-wrong
// cause: pass:tosa-to-linalg-named
// condition: needs tosa.conv3d, float operands and a poison constant
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.conv3d (f8E5M2, f8E5M2, f16) -> f16
// detail:   inputs    %arg0 = [[[[[0.0]]]]], %arg1 = [0.0]
// detail:   operands  [0, 0, 0, 1, 0]: [[[[[0.0]]]]], [[[[[poison]]]]], [0.0], input_zp [0.0], weight_zp [0.0]
// detail:   expected  0.0 (0x0000)   TOSA 1.0 CONV3D (2.3.4): results are within the dot-product bound
// detail:   folded    poison   1 of 2 elements differ
// detail:   pattern   TransposeConverter, ConvConverter<mlir::tosa::Conv3DOp, mlir::linalg::Conv3DNdhwcDhwcfOp, mlir::linalg::Conv3DNdhwcDhwcfQOp>
func.func @f(%arg0: tensor<1x1x1x1x1xf8E5M2> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1x1xf8E5M2>}, %arg1: tensor<1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1xf16>}) -> tensor<1x1x1x2x1xf16> {
  %0 = ub.poison : tensor<1x1x1x1x1xf8E5M2>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf8E5M2>}> : () -> tensor<1xf8E5M2>
  %2 = tosa.conv3d %arg0, %0, %arg1, %1, %1 {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 1>, stride = array<i64: 1, 1, 1>} : (tensor<1x1x1x1x1xf8E5M2>, tensor<1x1x1x1x1xf8E5M2>, tensor<1xf16>, tensor<1xf8E5M2>, tensor<1xf8E5M2>) -> tensor<1x1x1x2x1xf16>
  return %2 : tensor<1x1x1x2x1xf16>
}
