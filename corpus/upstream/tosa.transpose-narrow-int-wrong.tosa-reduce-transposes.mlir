// foldcheck-case: 1
// pipeline: func.func(tosa-reduce-transposes)
// signature: tosa.transpose-narrow-int-wrong
// cause: pass:tosa-reduce-transposes
// condition: needs tosa.transpose, i13 operands and constants alone
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.transpose (i13) -> i13
// detail:   operands  [0, 1]: [[0], [1]]
// detail:   expected  1 (0x0001)   TOSA 1.0 TRANSPOSE (2.10.7): results are exact
// detail:   folded    0 (0x0000)   1 of 2 elements differ
// output: func.func @f() -> tensor<1x2xi13> {
// output:   %0 = "tosa.const"() <{values = dense<0> : tensor<1x2xi13>}> : () -> tensor<1x2xi13>
// output:   return %0 : tensor<1x2xi13>
// output: }
func.func @f() -> tensor<1x2xi13> {
  %0 = "tosa.const"() <{values = dense<[[0], [1]]> : tensor<2x1xi13>}> : () -> tensor<2x1xi13>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x1xi13>) -> tensor<1x2xi13>
  return %1 : tensor<1x2xi13>
}
