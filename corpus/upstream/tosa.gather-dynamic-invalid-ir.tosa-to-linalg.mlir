// foldcheck-case: 1
// title: Conversions to linalg miscount the dynamic sizes of their result
// dialect: tosa
// where: `GatherConverter`
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.gather-dynamic-invalid-ir
// cause: pattern:GatherConverter
// condition: breaks down on tosa.gather and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.gather (f32, i32) -> f32
// detail:   cause     'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 3
func.func @f(%arg0: tensor<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}, %arg1: tensor<1x1xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<?x?x?xf32> {
  %0 = tosa.gather %arg0, %arg1 : (tensor<1x1x1xf32>, tensor<1x1xi32>) -> tensor<?x?x?xf32>
  return %0 : tensor<?x?x?xf32>
}
