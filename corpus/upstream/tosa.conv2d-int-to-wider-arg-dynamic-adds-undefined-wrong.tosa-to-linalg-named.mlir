// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.conv2d-int-to-wider-arg-dynamic-adds-undefined-wrong
// cause: pattern:ConvConverter
// condition: needs tosa.conv2d, integer operands and a dynamic size
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.conv2d (i32, i8, i48) -> i48
// detail:   inputs    %arg0 = [[[[0, 0]]]], %arg1 = [[[[0, 0]]]], %arg2 = [0]
// detail:   expected  [[[[0]]]]   TOSA 1.0 CONV2D (2.3.3): integer results are exact
// detail:   folded    undefined: the operands' sizes disagree, in linalg.conv_2d_nhwc_fhwc
// detail:   pattern   ConvConverter<mlir::tosa::Conv2DOp, mlir::linalg::Conv2DNhwcFhwcOp, mlir::linalg::Conv2DNhwcFhwcQOp>
func.func @f(%arg0: tensor<1x1x1x2xi32> {foldcheck.input = dense<0> : tensor<1x1x1x2xi32>}, %arg1: tensor<1x1x1x2xi8> {foldcheck.input = dense<0> : tensor<1x1x1x2xi8>}, %arg2: tensor<1xi48> {foldcheck.input = dense<0> : tensor<1xi48>}) -> tensor<1x1x?x?xi48> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x2xi32>, tensor<1x1x1x2xi8>, tensor<1xi48>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x1x?x?xi48>
  return %2 : tensor<1x1x?x?xi48>
}
