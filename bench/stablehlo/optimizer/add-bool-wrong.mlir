// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.add-bool-wrong
// cause: pass:stablehlo-target-independent-optimization
// condition: needs stablehlo.add, i1 operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of stablehlo.add (i1, i1) -> i1
// detail:   operands  [0]: true, true
// detail:   expected  true (0x1)   StableHLO add: results are exact, but integer overflow is implementation-defined
// detail:   folded    false (0x0)   1 of 1 elements differ
// output: module @case210 {
// output:   func.func @f() -> tensor<1xi1> {
// output:     %0 = "stablehlo.constant"() <{value = dense<false> : tensor<1xi1>}> : () -> tensor<1xi1>
// output:     return %0 : tensor<1xi1>
// output:   }
// output: }
func.func @f() -> tensor<1xi1> {
  %0 = "stablehlo.constant"() <{value = dense<true> : tensor<1xi1>}> : () -> tensor<1xi1>
  %1 = "stablehlo.add"(%0, %0) : (tensor<1xi1>, tensor<1xi1>) -> tensor<1xi1>
  return %1 : tensor<1xi1>
}
