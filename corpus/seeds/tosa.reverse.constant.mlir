// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.reverse.constant
func.func @f() -> tensor<3xi7> {
  %0 = "tosa.const"() <{values = dense<-1> : tensor<3xi7>}> : () -> tensor<3xi7>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<3xi7>) -> tensor<3xi7>
  return %1 : tensor<3xi7>
}
