// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.transpose_conv2d.constant
func.func @f() -> tensor<1x6x3x2xf32> {
  %cst = arith.constant dense<-2.729000e-40> : tensor<1x2x3x3xf32>
  %cst_0 = arith.constant dense<1.401300e-45> : tensor<2x3x1x3xf32>
  %cst_1 = arith.constant dense<0.000000e+00> : tensor<2xf32>
  %cst_2 = arith.constant dense<0.000000e+00> : tensor<1xf32>
  %cst_3 = arith.constant dense<0.000000e+00> : tensor<1xf32>
  %0 = tosa.transpose_conv2d %cst, %cst_0, %cst_1, %cst_2, %cst_3 {acc_type = f32, local_bound = true, out_pad = array<i64: 2, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x3x3xf32>, tensor<2x3x1x3xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x3x2xf32>
  return %0 : tensor<1x6x3x2xf32>
}
