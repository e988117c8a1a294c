// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.negate+tosa.negate-dynamic-invalid-ir
// cause: fold:tosa.negate
// condition: breaks down on tosa.negate and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.negate (i32) -> i32
// detail:   ops       tosa.negate, tosa.negate
// detail:   cause     type of return operand 0 ('tensor<1xi32>') doesn't match function result type ('tensor<?xi32>') in function @f
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.negate %arg0, %0, %0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %2 = tosa.negate %1, %0, %0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %2 : tensor<?xi32>
}
