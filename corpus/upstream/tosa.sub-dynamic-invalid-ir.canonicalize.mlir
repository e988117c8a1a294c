// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.sub-dynamic-invalid-ir
// cause: fold:tosa.sub
// condition: breaks down on a dynamic size and constants alone
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.sub (i32, i32) -> i32
// detail:   cause     a constant has the non-static type tensor<?xi32>
func.func @f() -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.sub %0, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}
