// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.logical_not.constant
func.func @f() -> tensor<i1> {
  %cst = arith.constant dense<false> : tensor<i1>
  %0 = tosa.logical_not %cst : (tensor<i1>) -> tensor<i1>
  return %0 : tensor<i1>
}
