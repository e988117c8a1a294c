// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.add.neutral
func.func @f() -> tensor<3xi32> {
  %c-1_i32 = arith.constant -1 : i32
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %splat = tensor.splat %c-1_i32 : tensor<3xi32>
  %1 = tosa.add %0, %splat : (tensor<1xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %1 : tensor<3xi32>
}
