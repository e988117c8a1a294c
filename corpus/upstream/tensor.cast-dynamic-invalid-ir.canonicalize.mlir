// foldcheck-case: 1
// title: A `cast` of an empty tensor drops its encoding
// dialect: tensor
// where: `FoldEmptyTensorWithCastOp`
// pipeline: canonicalize
// signature: tensor.cast-dynamic-invalid-ir
// cause: pattern:FoldEmptyTensorWithCastOp
// condition: breaks down on tensor.cast and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.cast (i8) -> i8
// detail:   cause     type of return operand 0 ('tensor<2xi8>') doesn't match function result type ('tensor<2xi8, "tag">') in function @f
func.func @f(%arg0: index {foldcheck.input = 2 : index}) -> tensor<2xi8, "tag"> {
  %0 = tensor.empty(%arg0) : tensor<?xi8, "tag">
  %cast = tensor.cast %0 : tensor<?xi8, "tag"> to tensor<2xi8, "tag">
  return %cast : tensor<2xi8, "tag">
}
