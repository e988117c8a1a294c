// foldcheck-case: 1
// pipeline: canonicalize
// signature: tensor.insert_slice-dynamic-invalid-ir
// cause: pattern:InsertSliceOpConstantArgumentFolder
// condition: breaks down on tensor.insert_slice and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.insert_slice (i1, i1, index, index) -> i1
// detail:   cause     'tensor.cast' op operand type 'tensor<?x1x?xi1>' and result type 'tensor<?x2x1xi1>' are cast incompatible
func.func @f(%arg0: tensor<?x1x?xi1> {foldcheck.input = dense<true> : tensor<1x1x2xi1>}, %arg1: tensor<1x1x2x1xi1> {foldcheck.input = dense<true> : tensor<1x1x2x1xi1>}, %arg2: index {foldcheck.input = 1 : index}) -> tensor<1x1x2x1xi1> {
  %c2 = arith.constant 2 : index
  %inserted_slice = tensor.insert_slice %arg0 into %arg1[0, 0, 0, 0] [%arg2, 1, %c2, 1] [0, 0, 1, 0] : tensor<?x1x?xi1> into tensor<1x1x2x1xi1>
  return %inserted_slice : tensor<1x1x2x1xi1>
}
