// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.reduce_all-dynamic-invalid-ir
// cause: pattern:ReduceConverter
// condition: breaks down on a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.reduce_all (i1) -> i1
// detail:   cause     'tensor.expand_shape' op expected dimension 0 of collapsed type to be static value of 1
func.func @f(%arg0: tensor<?x1xi1> {foldcheck.input = dense<true> : tensor<1x1xi1>}) -> tensor<1x1xi1> {
  %0 = tosa.reduce_all %arg0 {axis = 1 : i32} : (tensor<?x1xi1>) -> tensor<1x1xi1>
  return %0 : tensor<1x1xi1>
}
