// foldcheck-case: 1
// pipeline: tosa-to-arith
func.func @f() -> tensor<i32> {
  %0 = "tosa.const"() <{values = dense<8> : tensor<i8>}> : () -> tensor<i8>
  %1 = "tosa.const"() <{values = dense<33> : tensor<i8>}> : () -> tensor<i8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<i8>, tensor<i8>, tensor<1xi8>) -> tensor<i32>
  return %3 : tensor<i32>
}
