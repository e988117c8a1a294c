// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.rescale-int-to-narrower-arg-adds-undefined-wrong
// cause: pattern:RescaleConverter
// condition: needs tosa.rescale, integer operands and a narrower result
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.rescale (i48) -> i32
// detail:   inputs    %arg0 = [0]
// detail:   expected  [0]   TOSA 1.0 RESCALE (2.13.2): results are exact
// detail:   folded    undefined: a 32-bit multiplier scales a value above 32 bits, in tosa.apply_scale
// detail:   pattern   RescaleConverter
func.func @f(%arg0: tensor<1xi48> {foldcheck.input = dense<0> : tensor<1xi48>}) -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi32>) -> tensor<1xi32>
  return %4 : tensor<1xi32>
}
