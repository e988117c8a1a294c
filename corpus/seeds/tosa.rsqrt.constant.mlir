// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.rsqrt.constant
func.func @f() -> tensor<3xf8E3M4> {
  %cst = arith.constant dense<0xF0> : tensor<3xf8E3M4>
  %0 = tosa.rsqrt %cst : (tensor<3xf8E3M4>) -> tensor<3xf8E3M4>
  return %0 : tensor<3xf8E3M4>
}
