// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.select-dynamic-invalid-ir
// cause: fold:tosa.select
// condition: breaks down on a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.select (i1, i32, i32) -> i32
// detail:   cause     type of return operand 0 ('tensor<1xi32>') doesn't match function result type ('tensor<?xi32>') in function @f
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg1: tensor<1xi1> {foldcheck.input = dense<true> : tensor<1xi1>}) -> tensor<?xi32> {
  %0 = tosa.select %arg1, %arg0, %arg0 : (tensor<1xi1>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}
