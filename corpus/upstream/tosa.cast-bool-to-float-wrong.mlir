// foldcheck-case: 1
// title: `cast` reads true as -1
// dialect: tosa
// where: `CastOp::fold`
// pipeline: canonicalize
// signature: tosa.cast-bool-to-float-wrong
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.cast (i1) -> f32
// detail:   operands  true
// detail:   expected  1.0 (0x3F800000)   TOSA 1.0 CAST (2.13.1): true is 1 and false is 0
// detail:   folded    -1.0 (0xBF800000)   1 of 1 elements differ
// output: func.func @f() -> tensor<f32> {
// output:   %0 = "tosa.const"() <{values = dense<-1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
// output:   return %0 : tensor<f32>
// output: }
func.func @f() -> tensor<f32> {
  %0 = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>
  %1 = tosa.cast %0 : (tensor<i1>) -> tensor<f32>
  return %1 : tensor<f32>
}
