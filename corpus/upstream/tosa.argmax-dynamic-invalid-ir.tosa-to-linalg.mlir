// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.argmax-dynamic-invalid-ir
// cause: pattern:ArgMaxConverter
// condition: breaks down on tosa.argmax and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.argmax (f32) -> i32
// detail:   cause     'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 1
func.func @f(%arg0: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}) -> tensor<?xi32> {
  %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<1x1xf32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}
