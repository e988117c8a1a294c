// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.sign-float-zero-sign-wrong
// cause: pass:stablehlo-target-independent-optimization
// condition: needs stablehlo.sign, float operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of stablehlo.sign (f32) -> f32
// detail:   operands  [0, 0]: -0.0
// detail:   expected  -0.0 (0x80000000)   StableHLO sign: results are exact, but the accuracy of complex division is implementation-defined
// detail:   folded    0.0 (0x00000000)   9 of 9 elements differ
// output: module @case81 {
// output:   func.func @f() -> tensor<3x3xf32> {
// output:     %0 = "stablehlo.constant"() <{value = dense<0.000000e+00> : tensor<3x3xf32>}> : () -> tensor<3x3xf32>
// output:     return %0 : tensor<3x3xf32>
// output:   }
// output: }
func.func @f() -> tensor<3x3xf32> {
  %0 = "stablehlo.constant"() <{value = dense<-0.000000e+00> : tensor<3x3xf32>}> : () -> tensor<3x3xf32>
  %1 = "stablehlo.sign"(%0) : (tensor<3x3xf32>) -> tensor<3x3xf32>
  return %1 : tensor<3x3xf32>
}
