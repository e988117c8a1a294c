// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.reverse-dynamic-invalid-ir
// cause: pattern:ReverseConverter
// condition: breaks down on tosa.reverse and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.reverse (f32) -> f32
// detail:   cause     'linalg.generic' op expected type of operand #0 ('tensor<?xf32>') to match type of corresponding result ('tensor<1xf32>')
func.func @f(%arg0: tensor<?xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<1xf32> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<?xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
