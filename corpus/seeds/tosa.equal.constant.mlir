// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.equal.constant
func.func @f() -> tensor<i1> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<i32>}> : () -> tensor<i32>
  %1 = "tosa.const"() <{values = dense<3> : tensor<i32>}> : () -> tensor<i32>
  %2 = tosa.equal %0, %1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
  return %2 : tensor<i1>
}
