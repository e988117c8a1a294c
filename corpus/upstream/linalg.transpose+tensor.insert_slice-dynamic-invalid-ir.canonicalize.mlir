// foldcheck-case: 1
// title: Folding a cast into a transpose gives a result of another type
// dialect: linalg
// where: `FoldTensorCastConsumerOp`
// pipeline: canonicalize
// signature: linalg.transpose+tensor.insert_slice-dynamic-invalid-ir
// cause: pattern:FoldTensorCastConsumerOp
// condition: breaks down on linalg.transpose, tensor.insert_slice and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.insert_slice (f64, f64, index, index, index) -> f64
// detail:   ops       linalg.transpose, tensor.insert_slice
// detail:   cause     type of return operand 0 ('tensor<?x33x?xf64>') doesn't match function result type ('tensor<1x33x2xf64>') in function @f
func.func @f(%arg0: tensor<?x33x?xf64> {foldcheck.input = dense<0.000000e+00> : tensor<1x33x2xf64>}, %arg1: index {foldcheck.input = 1 : index}, %arg2: tensor<1x33x2xf64> {foldcheck.input = dense<0.000000e+00> : tensor<1x33x2xf64>}) -> tensor<1x33x2xf64> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %c2_0 = arith.constant 2 : index
  %0 = tensor.empty(%arg1, %c2) : tensor<?x33x?xf64>
  %transposed = linalg.transpose ins(%arg0 : tensor<?x33x?xf64>) outs(%0 : tensor<?x33x?xf64>) permutation = [0, 1, 2] 
  %inserted_slice = tensor.insert_slice %transposed into %arg2[0, 0, %c0] [%c1, 33, %c2_0] [1, 1, 1] : tensor<?x33x?xf64> into tensor<1x33x2xf64>
  return %inserted_slice : tensor<1x33x2xf64>
}
