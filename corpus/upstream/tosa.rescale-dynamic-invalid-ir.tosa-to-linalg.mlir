// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.rescale-dynamic-invalid-ir
// cause: pattern:RescaleConverter
// condition: breaks down on tosa.rescale and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.rescale (i32) -> i8
// detail:   cause     'linalg.generic' op result #0 must be variadic of ranked tensor of any type values, but got 'tensor<*xi8>'
// detail:   pattern   RescaleConverter
func.func @f(%arg0: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}) -> tensor<*xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<i32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<*xi8>
  return %4 : tensor<*xi8>
}
