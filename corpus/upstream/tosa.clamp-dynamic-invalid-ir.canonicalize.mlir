// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.clamp-dynamic-invalid-ir
// cause: pattern:ClampIsNoOp
// condition: breaks down on tosa.clamp and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.clamp (i32) -> i32
// detail:   cause     type of return operand 0 ('tensor<1xi32>') doesn't match function result type ('tensor<?xi32>') in function @f
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<?xi32> {
  %0 = tosa.clamp %arg0 {max_val = 2147483647 : i32, min_val = -2147483648 : i32} : (tensor<1xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}
