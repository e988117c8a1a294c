// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.greater_equal-uint-to-bool-wrong
// cause: fold:tosa.greater_equal
// condition: needs unsigned operands and constants alone
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.greater_equal (ui8, ui8) -> i1
// detail:   operands  255, 0
// detail:   expected  true (0x1)   TOSA 1.0 GREATER_EQUAL (2.8.3): integer results are exact
// detail:   folded    false (0x0)   1 of 1 elements differ
// output: func.func @f() -> tensor<i1> {
// output:   %0 = "tosa.const"() <{values = dense<false> : tensor<i1>}> : () -> tensor<i1>
// output:   return %0 : tensor<i1>
// output: }
func.func @f() -> tensor<i1> {
  %0 = "tosa.const"() <{values = dense<255> : tensor<ui8>}> : () -> tensor<ui8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<ui8>}> : () -> tensor<ui8>
  %2 = tosa.greater_equal %0, %1 : (tensor<ui8>, tensor<ui8>) -> tensor<i1>
  return %2 : tensor<i1>
}
