// foldcheck-case: 1
// pipeline: sccp
func.func @f() -> tensor<3x1x2x2xi2> {
  %cst = arith.constant dense<0> : tensor<3x1x2x2xi2>
  %0 = call @callee0(%cst) : (tensor<3x1x2x2xi2>) -> tensor<3x1x2x2xi2>
  return %0 : tensor<3x1x2x2xi2>
}
func.func private @callee0(%arg0: tensor<3x1x2x2xi2>) -> tensor<3x1x2x2xi2> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<3x1x1x2xi2>}> : () -> tensor<3x1x1x2xi2>
  %1 = tosa.sub %arg0, %0 : (tensor<3x1x2x2xi2>, tensor<3x1x1x2xi2>) -> tensor<3x1x?x?xi2>
  return %arg0 : tensor<3x1x2x2xi2>
}
