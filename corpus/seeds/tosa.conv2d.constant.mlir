// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.conv2d.constant
func.func @f() -> tensor<2x1x3x3xi32> {
  %0 = "tosa.const"() <{values = dense<7> : tensor<2x1x3x3xi8>}> : () -> tensor<2x1x3x3xi8>
  %1 = "tosa.const"() <{values = dense<-2> : tensor<3x1x1x3xi8>}> : () -> tensor<3x1x1x3xi8>
  %2 = "tosa.const"() <{values = dense<38> : tensor<3xi32>}> : () -> tensor<3xi32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = i32, dilation = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x1x3x3xi8>, tensor<3x1x1x3xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x1x3x3xi32>
  return %5 : tensor<2x1x3x3xi32>
}
