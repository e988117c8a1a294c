// foldcheck-case: 1
// pipeline: func.func(tosa-reduce-transposes)
// signature: tosa.transpose-narrow-float-zero-sign-wrong
// cause: pass:tosa-reduce-transposes
// condition: needs tosa.transpose, tf32 operands and constants alone
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.transpose (tf32) -> tf32
// detail:   operands  [2, 0]: [[0.0, 0.0, -0.0]]
// detail:   expected  -0.0 (0x40000)   TOSA 1.0 TRANSPOSE (2.10.7): results are exact
// detail:   folded    0.0 (0x00000)   1 of 3 elements differ
// output: func.func @f() -> tensor<3x1xtf32> {
// output:   %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<3x1xtf32>}> : () -> tensor<3x1xtf32>
// output:   return %0 : tensor<3x1xtf32>
// output: }
func.func @f() -> tensor<3x1xtf32> {
  %0 = "tosa.const"() <{values = dense<[[0.000000e+00, 0.000000e+00, -0.000000e+00]]> : tensor<1x3xtf32>}> : () -> tensor<1x3xtf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<1x3xtf32>) -> tensor<3x1xtf32>
  return %1 : tensor<3x1xtf32>
}
