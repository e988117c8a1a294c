// foldcheck-case: 1
// title: The conversion of a convolution extends a bias to a narrower accumulator
// dialect: tosa
// where: `ConvConverter`
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.conv2d-float-invalid-ir
// cause: pattern:ConvConverter
// condition: breaks down on tosa.conv2d and a wider result
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.conv2d (f16, f16, f32) -> f32
// detail:   cause     'arith.extf' op operand type 'f32' and result type 'f16' are cast incompatible
// detail:   pattern   ConvConverter<mlir::tosa::Conv2DOp, mlir::linalg::Conv2DNhwcFhwcOp, mlir::linalg::Conv2DNhwcFhwcQOp>
func.func @f(%arg0: tensor<1x1x1x1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf16>}, %arg1: tensor<1x1x1x1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf16>}, %arg2: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<1x1x1x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = tosa.conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf16>, tensor<1x1x1x1xf16>, tensor<1xf32>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x1x1xf32>
  return %1 : tensor<1x1x1x1xf32>
}
