// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.mul-int-to-wider-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.mul (i8, i8) -> i32
// detail:   operands  [0]: 1, -1, shift 0
// detail:   expected  -1 (0xFFFFFFFF)   TOSA 1.0 MUL (2.5.14): integer results are exact
// detail:   folded    255 (0x000000FF)   1 of 1 elements differ
// output: func.func @f() -> tensor<1xi32> {
// output:   %0 = "tosa.const"() <{values = dense<255> : tensor<1xi32>}> : () -> tensor<1xi32>
// output:   return %0 : tensor<1xi32>
// output: }
func.func @f() -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi32>
  return %3 : tensor<1xi32>
}
