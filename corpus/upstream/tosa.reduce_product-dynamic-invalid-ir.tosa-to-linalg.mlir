// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.reduce_product-dynamic-invalid-ir
// cause: pattern:ReduceConverter
// condition: breaks down on tosa.reduce_max or tosa.reduce_min or tosa.reduce_product or tosa.reduce_sum and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.reduce_product (f32) -> f32
// detail:   cause     'tensor.expand_shape' op expected number of static shape dims to be equal to the output rank (2) but found 0 inputs instead
func.func @f(%arg0: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}) -> tensor<?x?xf32> {
  %0 = tosa.reduce_product %arg0 {axis = 0 : i32} : (tensor<1x1xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}
