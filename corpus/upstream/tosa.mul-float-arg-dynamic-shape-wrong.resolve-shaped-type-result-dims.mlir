// foldcheck-case: 1
// pipeline: resolve-shaped-type-result-dims
// signature: tosa.mul-float-arg-dynamic-shape-wrong
// cause: fold:tosa.mul
// condition: needs a dynamic size
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.mul (f32, f32) -> f32
// detail:   inputs    %arg0 = [[0.0]]
// detail:   expected  shape [2, 1]   TOSA 1.0 MUL (2.5.14): results are within 0.5 ulp
// detail:   folded    shape [1, 1]
// output: func.func @f(%arg0: tensor<?x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}) -> tensor<?x1xf32> {
// output:   return %arg0 : tensor<?x1xf32>
// output: }
func.func @f(%arg0: tensor<?x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}) -> tensor<?x1xf32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<2x1xf32>}> : () -> tensor<2x1xf32>
  %2 = tosa.mul %arg0, %1, %0 : (tensor<?x1xf32>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<?x1xf32>
  return %2 : tensor<?x1xf32>
}
