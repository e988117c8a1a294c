// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.mul-dynamic-invalid-ir
// cause: fold:tosa.mul
// condition: breaks down on a dynamic size and constants alone
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.mul (i8, i8) -> i32
// detail:   cause     a constant has the non-static type tensor<?xi32>
func.func @f() -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.mul %0, %0, %0 : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}
