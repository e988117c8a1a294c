// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.cast-dynamic-invalid-ir
// cause: fold:tosa.cast
// condition: breaks down on a dynamic size and constants alone
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.cast (i32) -> i1
// detail:   cause     a constant has the non-static type tensor<?xi1>
func.func @f() -> tensor<?xi1> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.cast %0 : (tensor<1xi32>) -> tensor<?xi1>
  return %1 : tensor<?xi1>
}
