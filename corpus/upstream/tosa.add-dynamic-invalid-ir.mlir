// foldcheck-case: 1
// title: TOSA constant folds give a constant of non-static type, or crash on an unranked one
// dialect: tosa
// where: `binaryFolder`
// pipeline: canonicalize
// signature: tosa.add-dynamic-invalid-ir
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.add (f32, f32) -> f32
// detail:   cause     a constant has the non-static type tensor<?xf32>
func.func @f() -> tensor<?xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.add %0, %0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
