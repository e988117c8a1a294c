// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.cast-dynamic-invalid-ir
// cause: fold:tosa.cast
// condition: breaks down on an unranked tensor and constants alone
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.cast (i1) -> i32
// detail:   cause     a constant has the non-static type tensor<*xi32>
func.func @f() -> tensor<*xi32> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>
  %1 = tosa.cast %0 : (tensor<i1>) -> tensor<*xi32>
  return %1 : tensor<*xi32>
}
