// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.conv2d-dynamic-crash
// cause: pattern:ConvConverter
// condition: breaks down on tosa.conv2d and an unranked tensor
// verdict: crash
// scope: dialect
// headline: crash on tosa.conv2d (i8, i8, i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1x1x1x1xi8> {foldcheck.input = dense<0> : tensor<1x1x1x1xi8>}, %arg1: tensor<1x1x1x1xi8> {foldcheck.input = dense<0> : tensor<1x1x1x1xi8>}, %arg2: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<*xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>
  return %1 : tensor<*xi32>
}
