// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.conv3d-int-to-wider-arg-dynamic-adds-undefined-wrong
// cause: pattern:ConvConverter
// condition: needs tosa.conv3d, integer operands and a dynamic size
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.conv3d (i32, i8, i48) -> i48
// detail:   inputs    %arg0 = [[[[[0]]]]], %arg1 = [0]
// detail:   expected  [[[[[0, 0]]]]]   TOSA 1.0 CONV3D (2.3.4): integer results are exact
// detail:   folded    undefined: the operands' sizes disagree, in linalg.conv_3d_ndhwc_dhwcf
// detail:   pattern   ConvConverter<mlir::tosa::Conv3DOp, mlir::linalg::Conv3DNdhwcDhwcfOp, mlir::linalg::Conv3DNdhwcDhwcfQOp>
func.func @f(%arg0: tensor<1x1x1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1x1xi32>}, %arg1: tensor<1xi48> {foldcheck.input = dense<0> : tensor<1xi48>}) -> tensor<?x?x?x1x?xi48> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2x1x1x1x1xi8>}> : () -> tensor<2x1x1x1x1xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv3d %arg0, %0, %arg1, %1, %2 {acc_type = i48, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x1x1x1x1xi32>, tensor<2x1x1x1x1xi8>, tensor<1xi48>, tensor<1xi32>, tensor<1xi8>) -> tensor<?x?x?x1x?xi48>
  return %3 : tensor<?x?x?x1x?xi48>
}
