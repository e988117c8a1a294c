// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.negate.twice
func.func @int32(%arg0: tensor<4xi32> {foldcheck.input = dense<[0, 1, 1, 2]> : tensor<4xi32>}) -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.negate %arg0, %0, %0 : (tensor<4xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  %2 = tosa.negate %1, %0, %0 : (tensor<4xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
  return %2 : tensor<4xi32>
}
