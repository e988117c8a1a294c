// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.logical_left_shift.neutral
func.func @f(%arg0: tensor<3xi32> {foldcheck.input = dense<[884090404, 17, -23]> : tensor<3xi32>}) -> tensor<3xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
  %1 = tosa.logical_left_shift %arg0, %0 : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %1 : tensor<3xi32>
}
