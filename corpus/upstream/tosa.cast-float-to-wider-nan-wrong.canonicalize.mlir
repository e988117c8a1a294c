// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.cast-float-to-wider-nan-wrong
// cause: fold:tosa.cast
// condition: needs f8E8M0FNU operands, a wider result and constants alone
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.cast (f8E8M0FNU) -> f32
// detail:   operands  nan
// detail:   expected  nan (any bits)   TOSA 1.0 CAST (2.13.1): the magnitude is at most 1 ulp under and 0.5 ulp over
// detail:   folded    inf (0x7F800000)   1 of 1 elements differ
// output: func.func @f() -> tensor<f32> {
// output:   %0 = "tosa.const"() <{values = dense<0x7F800000> : tensor<f32>}> : () -> tensor<f32>
// output:   return %0 : tensor<f32>
// output: }
func.func @f() -> tensor<f32> {
  %0 = "tosa.const"() <{values = dense<0xFF> : tensor<f8E8M0FNU>}> : () -> tensor<f8E8M0FNU>
  %1 = tosa.cast %0 : (tensor<f8E8M0FNU>) -> tensor<f32>
  return %1 : tensor<f32>
}
