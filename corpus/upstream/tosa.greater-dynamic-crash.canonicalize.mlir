// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.greater-dynamic-crash
// cause: fold:tosa.greater
// condition: breaks down on a dynamic size and constants alone
// verdict: crash
// scope: dialect
// headline: crash on tosa.greater (i32, i32) -> i1
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> tensor<*xi1> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.greater %0, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<*xi1>
  return %1 : tensor<*xi1>
}
