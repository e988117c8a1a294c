// foldcheck-case: 1
// title: Adding zero drops a broadcast to a dynamic size
// dialect: tosa
// where: `AddOp::fold`
// pipeline: canonicalize
// signature: tosa.add-float-arg-dynamic-shape-wrong
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.add (f32, f32) -> f32
// detail:   inputs    %arg0 = [[0.0]]
// detail:   expected  shape [2, 1]   TOSA 1.0 ADD (2.5.1): results are within 0.5 ulp
// detail:   folded    shape [1, 1]
// output: func.func @f(%arg0: tensor<?x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}) -> tensor<?x1xf32> {
// output:   return %arg0 : tensor<?x1xf32>
// output: }
func.func @f(%arg0: tensor<?x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}) -> tensor<?x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2x1xf32>}> : () -> tensor<2x1xf32>
  %1 = tosa.add %arg0, %0 : (tensor<?x1xf32>, tensor<2x1xf32>) -> tensor<?x1xf32>
  return %1 : tensor<?x1xf32>
}
