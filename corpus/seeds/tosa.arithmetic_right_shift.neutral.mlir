// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.arithmetic_right_shift.neutral
func.func @f(%arg0: tensor<4xi32> {foldcheck.input = dense<[763, 2814526, 30, 0]> : tensor<4xi32>}) -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = tosa.arithmetic_right_shift %arg0, %0 {round = false} : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}
