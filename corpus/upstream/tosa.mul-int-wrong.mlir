// foldcheck-case: 1
// title: `mul` overflows its rounding sum at shift 63
// dialect: tosa
// where: `mulInt`
// arguable: The specification's pseudocode overflows 64 bits at the same place. The right value here is that of exact arithmetic.
// pipeline: canonicalize
// signature: tosa.mul-int-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.mul (i32, i32) -> i32
// detail:   operands  [0]: -2147483648, -2147483648, shift 63
// detail:   expected  1 (0x00000001)   TOSA 1.0 MUL (2.5.14): integer results are exact
// detail:   folded    -1 (0xFFFFFFFF)   1 of 1 elements differ
// output: func.func @f() -> tensor<1xi32> {
// output:   %0 = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
// output:   return %0 : tensor<1xi32>
// output: }
func.func @f() -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense<-2147483648> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<63> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %0, %0, %1 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<1xi32>
  return %2 : tensor<1xi32>
}
