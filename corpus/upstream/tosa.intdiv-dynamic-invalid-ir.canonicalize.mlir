// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.intdiv-dynamic-invalid-ir
// cause: fold:tosa.intdiv
// condition: breaks down on a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.intdiv (i32, i32) -> i32
// detail:   cause     type of return operand 0 ('tensor<1xi32>') doesn't match function result type ('tensor<?xi32>') in function @f
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.intdiv %arg0, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}
