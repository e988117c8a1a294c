// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.rescale-narrow-int-arg-adds-undefined-wrong
// cause: pattern:RescaleConverter
// condition: needs tosa.rescale and i16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.rescale (i16) -> i16
// detail:   inputs    %arg0 = [0]
// detail:   expected  [0]   TOSA 1.0 RESCALE (2.13.2): results are exact
// detail:   folded    undefined: a value does not fit as many bits as its shift, in tosa.apply_scale
// detail:   pattern   RescaleConverter
func.func @f(%arg0: tensor<1xi16> {foldcheck.input = dense<0> : tensor<1xi16>}) -> tensor<1xi16> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %3 = tosa.rescale %arg0, %0, %1, %2, %0 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<1xi16>
  return %3 : tensor<1xi16>
}
