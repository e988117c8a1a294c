// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reduce_product.constant
func.func @f() -> tensor<1xi3> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<2xi3>}> : () -> tensor<2xi3>
  %1 = tosa.reduce_product %0 {axis = 0 : i32} : (tensor<2xi3>) -> tensor<1xi3>
  return %1 : tensor<1xi3>
}
