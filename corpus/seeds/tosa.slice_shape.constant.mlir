// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.slice_shape.constant
func.func @f() -> !tosa.shape<1> {
  %0 = tosa.const_shape  {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %cst = arith.constant dense<0> : tensor<1xi32>
  %cst_0 = arith.constant dense<1> : tensor<1xi32>
  %1 = tosa.slice_shape %0, %cst, %cst_0 : (!tosa.shape<4>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  return %1 : !tosa.shape<1>
}
