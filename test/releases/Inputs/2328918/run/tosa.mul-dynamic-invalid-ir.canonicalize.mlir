// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.mul-dynamic-invalid-ir
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.mul (i32, i32) -> i32
// detail:   cause     a constant has the non-static type tensor<?xi32>
func.func @f() -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %0, %0, %1 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<?xi32>
  return %2 : tensor<?xi32>
}
