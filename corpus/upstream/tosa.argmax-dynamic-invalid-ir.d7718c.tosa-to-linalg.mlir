// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.argmax-dynamic-invalid-ir
// cause: pattern:ArgMaxConverter
// condition: breaks down on tosa.argmax and an unranked tensor
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.argmax (f32) -> i32
// detail:   cause     'linalg.index' op expected dim (0) to be lower than the number of loops (0) of the enclosing LinalgOp
// detail:   pattern   ArgMaxConverter
func.func @f(%arg0: tensor<*xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<i32> {
  %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<*xf32>) -> tensor<i32>
  return %0 : tensor<i32>
}
