// foldcheck-case: 1
// title: Double `negate` is removed though i8 and i16 saturate
// dialect: tosa
// where: `NegateOp::fold`
// pipeline: canonicalize
// signature: tosa.negate+tosa.negate-narrow-int-arg-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.negate (i8) -> i8
// detail:   ops       tosa.negate, tosa.negate
// detail:   inputs    %arg0 = -128
// detail:   operands  127, input_zp 0, output_zp 0
// detail:   expected  -127 (0x81)   TOSA 1.0 NEGATE (2.6.10): integer results are exact
// detail:   folded    -128 (0x80)   1 of 1 elements differ
// output: func.func @f(%arg0: tensor<i8> {foldcheck.input = dense<-128> : tensor<i8>}) -> tensor<i8> {
// output:   return %arg0 : tensor<i8>
// output: }
func.func @f(%arg0: tensor<i8> {foldcheck.input = dense<-128> : tensor<i8>}) -> tensor<i8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.negate %arg0, %0, %0 : (tensor<i8>, tensor<1xi8>, tensor<1xi8>) -> tensor<i8>
  %2 = tosa.negate %1, %0, %0 : (tensor<i8>, tensor<1xi8>, tensor<1xi8>) -> tensor<i8>
  return %2 : tensor<i8>
}
