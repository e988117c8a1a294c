// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.concat.constant
func.func @f() -> tensor<1x3xi8> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1x3xi8>}> : () -> tensor<1x3xi8>
  %1 = tosa.concat %0 {axis = 1 : i32} : (tensor<1x3xi8>) -> tensor<1x3xi8>
  return %1 : tensor<1x3xi8>
}
