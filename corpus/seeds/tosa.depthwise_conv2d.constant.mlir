// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.depthwise_conv2d.constant
func.func @f() -> tensor<2x4x1x2xi48> {
  %0 = "tosa.const"() <{values = dense<5> : tensor<2x2x2x2xi16>}> : () -> tensor<2x2x2x2xi16>
  %1 = "tosa.const"() <{values = dense<3> : tensor<3x2x2x1xi8>}> : () -> tensor<3x2x2x1xi8>
  %2 = "tosa.const"() <{values = dense<1> : tensor<1xi48>}> : () -> tensor<1xi48>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %4 = "tosa.const"() <{values = dense<90> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.depthwise_conv2d %0, %1, %2, %3, %4 {acc_type = i48, dilation = array<i64: 1, 3>, pad = array<i64: 2, 2, 0, 2>, stride = array<i64: 1, 1>} : (tensor<2x2x2x2xi16>, tensor<3x2x2x1xi8>, tensor<1xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<2x4x1x2xi48>
  return %5 : tensor<2x4x1x2xi48>
}
