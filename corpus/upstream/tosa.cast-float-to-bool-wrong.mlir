// foldcheck-case: 1
// title: `cast` to bool is not a test for zero
// dialect: tosa
// where: `CastOp::fold`
// pipeline: canonicalize
// signature: tosa.cast-float-to-bool-wrong
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.cast (f32) -> i1
// detail:   operands  [0]: 1.0
// detail:   expected  true (0x1)   TOSA 1.0 CAST (2.13.1): all but zero is true
// detail:   folded    false (0x0)   1 of 1 elements differ
// output: func.func @f() -> tensor<1xi1> {
// output:   %0 = "tosa.const"() <{values = dense<false> : tensor<1xi1>}> : () -> tensor<1xi1>
// output:   return %0 : tensor<1xi1>
// output: }
func.func @f() -> tensor<1xi1> {
  %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.cast %0 : (tensor<1xf32>) -> tensor<1xi1>
  return %1 : tensor<1xi1>
}
