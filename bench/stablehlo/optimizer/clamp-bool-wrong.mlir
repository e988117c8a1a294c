// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.clamp-bool-wrong
// cause: pass:stablehlo-target-independent-optimization
// condition: needs stablehlo.clamp, i1 operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of stablehlo.clamp (i1, i1, i1) -> i1
// detail:   operands  [0, 0]: false, false, true
// detail:   expected  false (0x0)   StableHLO clamp: results are exact, but complex numbers that have no order give either
// detail:   folded    true (0x1)   1 of 1 elements differ
// output: module @case282 {
// output:   func.func @f() -> tensor<1x1xi1> {
// output:     %0 = "stablehlo.constant"() <{value = dense<true> : tensor<1x1xi1>}> : () -> tensor<1x1xi1>
// output:     return %0 : tensor<1x1xi1>
// output:   }
// output: }
func.func @f() -> tensor<1x1xi1> {
  %0 = "stablehlo.constant"() <{value = dense<false> : tensor<1x1xi1>}> : () -> tensor<1x1xi1>
  %1 = "stablehlo.constant"() <{value = dense<true> : tensor<1x1xi1>}> : () -> tensor<1x1xi1>
  %2 = "stablehlo.clamp"(%0, %0, %1) : (tensor<1x1xi1>, tensor<1x1xi1>, tensor<1x1xi1>) -> tensor<1x1xi1>
  return %2 : tensor<1x1xi1>
}
