// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.reciprocal-dynamic-invalid-ir
// cause: fold:tosa.reciprocal
// condition: breaks down on a dynamic size and constants alone
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.reciprocal (f32) -> f32
// detail:   cause     a constant has the non-static type tensor<?xf32>
func.func @f() -> tensor<?xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.reciprocal %0 : (tensor<1xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
