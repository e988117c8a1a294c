// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.matmul-dynamic-crash
// cause: pattern:MatMulConverter
// condition: breaks down on tosa.matmul and an unranked tensor
// verdict: crash
// scope: dialect
// headline: crash on tosa.matmul (f16, f16) -> f32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<*xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf16>}, %arg1: tensor<1x1x1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf16>}) -> tensor<1x1x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf16>}> : () -> tensor<1xf16>
  %1 = tosa.matmul %arg0, %arg1, %0, %0 : (tensor<*xf16>, tensor<1x1x1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x1xf32>
  return %1 : tensor<1x1x1xf32>
}
