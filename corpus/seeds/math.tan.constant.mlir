// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.tan.constant tosa.conv3d.constant
func.func @f() -> tensor<2x1x1x4x2xf32> {
  %cst = arith.constant dense<-8.44845158E+9> : tensor<2x2x1x2x2xf32>
  %cst_0 = arith.constant dense<4.22422605E+9> : tensor<2x3x2x1x2xf32>
  %cst_1 = arith.constant dense<1.000000e+00> : tensor<2xf32>
  %cst_2 = arith.constant dense<0.000000e+00> : tensor<1xf32>
  %cst_3 = arith.constant dense<0.000000e+00> : tensor<1xf32>
  %0 = math.tan %cst : tensor<2x2x1x2x2xf32>
  %1 = tosa.conv3d %0, %cst_0, %cst_1, %cst_2, %cst_3 {acc_type = f32, dilation = array<i64: 1, 2, 1>, local_bound = true, pad = array<i64: 0, 1, 0, 2, 0, 2>, stride = array<i64: 3, 1, 1>} : (tensor<2x2x1x2x2xf32>, tensor<2x3x2x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x1x1x4x2xf32>
  return %1 : tensor<2x1x1x4x2xf32>
}
