// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.minimum.neutral
func.func @f(%arg0: tensor<2xi32> {foldcheck.input = dense<[17, 35]> : tensor<2xi32>}) -> tensor<2xi1> {
  %0 = "tosa.const"() <{values = dense<2147483647> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<2147483647> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = tosa.minimum %arg0, %0 {nan_mode = IGNORE} : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %3 = tosa.minimum %arg0, %1 {nan_mode = IGNORE} : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  %4 = tosa.greater_equal %2, %3 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  return %4 : tensor<2xi1>
}
