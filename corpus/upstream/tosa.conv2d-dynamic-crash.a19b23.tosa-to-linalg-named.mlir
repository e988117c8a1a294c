// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.conv2d-dynamic-crash
// cause: pattern:ConvConverter
// condition: breaks down on tosa.conv2d and a dynamic size
// verdict: crash
// scope: dialect
// headline: crash on tosa.conv2d (i32, i8, i64) -> i64
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:ConvConverter
func.func @f(%arg0: tensor<1x1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}, %arg1: tensor<1x1x1x1xi8> {foldcheck.input = dense<0> : tensor<1x1x1x1xi8>}, %arg2: tensor<1xi64> {foldcheck.input = dense<0> : tensor<1xi64>}) -> tensor<*xi64> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi32>, tensor<1x1x1x1xi8>, tensor<1xi64>, tensor<1xi32>, tensor<1xi8>) -> tensor<*xi64>
  return %2 : tensor<*xi64>
}
