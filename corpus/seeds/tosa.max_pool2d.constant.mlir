// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.max_pool2d.constant
func.func @f() -> tensor<*xi8> {
  %0 = "tosa.const"() <{values = dense<7> : tensor<2x3x3x1xi8>}> : () -> tensor<2x3x3x1xi8>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 3, 2>, pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x3x3x1xi8>) -> tensor<*xi8>
  return %1 : tensor<*xi8>
}
