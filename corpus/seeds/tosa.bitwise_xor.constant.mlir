// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.bitwise_xor.constant
func.func @f() -> tensor<i8> {
  %0 = "tosa.const"() <{values = dense<20> : tensor<i8>}> : () -> tensor<i8>
  %1 = "tosa.const"() <{values = dense<21> : tensor<i8>}> : () -> tensor<i8>
  %2 = tosa.bitwise_xor %0, %1 : (tensor<i8>, tensor<i8>) -> tensor<i8>
  return %2 : tensor<i8>
}
