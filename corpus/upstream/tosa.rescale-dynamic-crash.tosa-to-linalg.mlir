// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.rescale-dynamic-crash
// cause: pattern:RescaleConverter
// condition: breaks down on tosa.rescale and an unranked tensor
// verdict: crash
// scope: dialect
// headline: crash on tosa.rescale (i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:RescaleConverter
func.func @f(%arg0: tensor<*xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = tosa.rescale %arg0, %0, %1, %2, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<*xi32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %3 : tensor<1xi32>
}
