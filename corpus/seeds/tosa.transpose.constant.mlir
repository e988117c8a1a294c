// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.transpose.constant
func.func @f() -> tensor<3xi16> {
  %cst = arith.constant dense<0> : tensor<3xi16>
  %0 = tosa.transpose %cst {perms = array<i32: 0>} : (tensor<3xi16>) -> tensor<3xi16>
  return %0 : tensor<3xi16>
}
