// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.scatter.constant
func.func @f() -> tensor<1x1x1xi2> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1x1x1xi2>}> : () -> tensor<1x1x1xi2>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1x1xi64>}> : () -> tensor<1x1xi64>
  %2 = "tosa.const"() <{values = dense<1> : tensor<1x1x1xi2>}> : () -> tensor<1x1x1xi2>
  %3 = tosa.scatter %0, %1, %2 : (tensor<1x1x1xi2>, tensor<1x1xi64>, tensor<1x1x1xi2>) -> tensor<1x1x1xi2>
  return %3 : tensor<1x1x1xi2>
}
