// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.gather.constant
func.func @f() -> tensor<*xi16> {
  %0 = "tosa.const"() <{values = dense<2328> : tensor<1x2x5xi16>}> : () -> tensor<1x2x5xi16>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %2 = tosa.gather %0, %1 : (tensor<1x2x5xi16>, tensor<1x2xi32>) -> tensor<*xi16>
  return %2 : tensor<*xi16>
}
