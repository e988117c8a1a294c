// foldcheck-case: 1
// title: `mul` of i32 into a wider result ignores its shift
// dialect: tosa
// where: The fold of `tosa.mul`
// pipeline: canonicalize
// signature: tosa.mul-int-to-wider-wrong
// cause: fold:tosa.mul
// condition: needs i32 operands, a wider result and constants alone
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.mul (i32, i32) -> i64
// detail:   operands  [0]: 1, 1, shift 2
// detail:   expected  0 (0x0000000000000000)   TOSA 1.0 MUL (2.5.14): integer results are exact
// detail:   folded    1 (0x0000000000000001)   1 of 1 elements differ
// output: func.func @f() -> tensor<1xi64> {
// output:   %0 = "tosa.const"() <{values = dense<1> : tensor<1xi64>}> : () -> tensor<1xi64>
// output:   return %0 : tensor<1xi64>
// output: }
func.func @f() -> tensor<1xi64> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %0, %0, %1 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<1xi64>
  return %2 : tensor<1xi64>
}
