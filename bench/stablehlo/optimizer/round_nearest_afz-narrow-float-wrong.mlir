// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.round_nearest_afz-narrow-float-wrong
// cause: pass:stablehlo-target-independent-optimization
// condition: needs stablehlo.round_nearest_afz, f6E2M3FN or f8E3M4 operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of stablehlo.round_nearest_afz (f6E2M3FN) -> f6E2M3FN
// detail:   operands  1.0
// detail:   expected  1.0 (0x08)   StableHLO round_nearest_afz: results are exact
// detail:   folded    0.0 (0x00)   1 of 1 elements differ
// output: module @case23 {
// output:   func.func @f() -> tensor<f6E2M3FN> {
// output:     %0 = "stablehlo.constant"() <{value = dense<0.000000e+00> : tensor<f6E2M3FN>}> : () -> tensor<f6E2M3FN>
// output:     return %0 : tensor<f6E2M3FN>
// output:   }
// output: }
func.func @f() -> tensor<f6E2M3FN> {
  %0 = "stablehlo.constant"() <{value = dense<1.000000e+00> : tensor<f6E2M3FN>}> : () -> tensor<f6E2M3FN>
  %1 = "stablehlo.round_nearest_afz"(%0) : (tensor<f6E2M3FN>) -> tensor<f6E2M3FN>
  return %1 : tensor<f6E2M3FN>
}
