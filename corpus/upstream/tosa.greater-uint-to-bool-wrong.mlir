// foldcheck-case: 1
// title: `greater` and `greater_equal` compare unsigned values as signed
// dialect: tosa
// where: `APIntFoldGreater` and its twin
// pipeline: canonicalize
// signature: tosa.greater-uint-to-bool-wrong
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.greater (ui8, ui8) -> i1
// detail:   operands  0, 138
// detail:   expected  false (0x0)   TOSA 1.0 GREATER (2.8.2): integer results are exact
// detail:   folded    true (0x1)   1 of 1 elements differ
// output: func.func @f() -> tensor<i1> {
// output:   %0 = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>
// output:   return %0 : tensor<i1>
// output: }
func.func @f() -> tensor<i1> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<ui8>}> : () -> tensor<ui8>
  %1 = "tosa.const"() <{values = dense<138> : tensor<ui8>}> : () -> tensor<ui8>
  %2 = tosa.greater %0, %1 : (tensor<ui8>, tensor<ui8>) -> tensor<i1>
  return %2 : tensor<i1>
}
