// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.intdiv-dynamic-invalid-ir
// cause: fold:tosa.intdiv
// condition: breaks down on a dynamic size and constants alone
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.intdiv (i32, i32) -> i32
// detail:   cause     'tosa.const' op failed to verify that all of {values, output} have same shape
func.func @f() -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = tosa.intdiv %0, %1 : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %2 : tensor<?xi32>
}
