// foldcheck-case: 1
// title: The conversion of a `concat` with an unranked result
// dialect: tosa
// where: The pass
// pipeline: tosa-to-tensor
// signature: tosa.concat-dynamic-crash
// cause: pattern:ConcatConverter
// condition: breaks down on tosa.concat and an unranked tensor
// verdict: crash
// scope: dialect
// headline: crash on tosa.concat (f32, f32, f32, f32) -> f32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg1: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg2: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg3: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<*xf32> {
  %0 = tosa.concat %arg0, %arg1, %arg2, %arg3 {axis = 0 : i32} : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
