// foldcheck-case: 1
// title: So does `reciprocal`
// dialect: tosa
// where: `TosaFoldConstantReciprocal`
// pipeline: func.func(tosa-layerwise-constant-fold)
// signature: tosa.reciprocal-dynamic-invalid-ir
// cause: pattern:TosaFoldConstantReciprocal
// condition: breaks down on tosa.reciprocal, a dynamic size and constants alone
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.reciprocal (f32) -> f32
// detail:   cause     type of return operand 0 ('tensor<2xf32>') doesn't match function result type ('tensor<?xf32>') in function @f
func.func @f() -> tensor<?xf32> {
  %0 = "tosa.const"() <{values = dense<[0.000000e+00, 1.000000e+00]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %1 = tosa.reciprocal %0 : (tensor<2xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
