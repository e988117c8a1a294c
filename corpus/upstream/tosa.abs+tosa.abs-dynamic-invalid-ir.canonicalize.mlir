// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.abs+tosa.abs-dynamic-invalid-ir
// cause: fold:tosa.abs
// condition: breaks down on tosa.abs and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.abs (i32) -> i32
// detail:   ops       tosa.abs, tosa.abs
// detail:   cause     type of return operand 0 ('tensor<1xi32>') doesn't match function result type ('tensor<?xi32>') in function @f
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<?xi32> {
  %0 = tosa.abs %arg0 : (tensor<1xi32>) -> tensor<1xi32>
  %1 = tosa.abs %0 : (tensor<1xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}
