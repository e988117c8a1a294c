// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.pad.constant
func.func @f() -> tensor<2xf32> {
  %cst = arith.constant dense<[-8.00458675E-23, 3.15544362E-30]> : tensor<2xf32>
  %cst_0 = arith.constant dense<8.388610e+06> : tensor<1xf32>
  %0 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.pad %cst, %0, %cst_0 : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
