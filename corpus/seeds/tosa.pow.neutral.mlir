// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.pow.neutral
func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<4xf32> {
  %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = tosa.pow %arg0, %0 : (tensor<1xf32>, tensor<4xf32>) -> tensor<4xf32>
  %2 = tosa.pow %1, %0 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %2 : tensor<4xf32>
}
