// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reduce_max.constant
func.func @f() -> tensor<1xi8> {
  %0 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.reduce_max %0 {axis = 0 : i32} : (tensor<1xi8>) -> tensor<1xi8>
  return %1 : tensor<1xi8>
}
