// foldcheck-case: 1
// title: `mul` multiplies i8 and i16 in their own width
// dialect: tosa
// where: `mulBinaryFolder`
// pipeline: canonicalize
// signature: tosa.mul-int-to-wider-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.mul (i8, i8) -> i32
// detail:   operands  29, 29, shift 0
// detail:   expected  841 (0x00000349)   TOSA 1.0 MUL (2.5.14): integer results are exact
// detail:   folded    73 (0x00000049)   1 of 1 elements differ
// output: func.func @f() -> tensor<i32> {
// output:   %0 = "tosa.const"() <{values = dense<73> : tensor<i32>}> : () -> tensor<i32>
// output:   return %0 : tensor<i32>
// output: }
func.func @f() -> tensor<i32> {
  %0 = "tosa.const"() <{values = dense<29> : tensor<i8>}> : () -> tensor<i8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %0, %0, %1 : (tensor<i8>, tensor<i8>, tensor<1xi8>) -> tensor<i32>
  return %2 : tensor<i32>
}
