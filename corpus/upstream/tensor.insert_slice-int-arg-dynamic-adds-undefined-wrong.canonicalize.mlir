// foldcheck-case: 1
// title: Folding a constant into a rank-raising `insert_slice` casts its source to the wrong shape
// dialect: tensor
// where: `InsertSliceOpConstantArgumentFolder`
// pipeline: canonicalize
// signature: tensor.insert_slice-int-arg-dynamic-adds-undefined-wrong
// cause: pattern:InsertSliceOpConstantArgumentFolder
// condition: needs tensor.insert_slice and a dynamic size
// verdict: wrong
// scope: spec
// headline: wrong fold of tensor.insert_slice (i32, i32, index, index) -> i32
// detail:   inputs    %arg0 = [[[0, 0]]], %arg1 = [[[[0], [0]]]], %arg2 = 1
// detail:   expected  [[[[0], [0]]]]   MLIR tensor.insert_slice: results are exact
// detail:   folded    undefined: the result of type tensor<?x2x1xi32> has the shape [1, 1, 2]
// detail:   pattern   InsertSliceOpConstantArgumentFolder<mlir::tensor::InsertSliceOp>
// output: func.func @f(%arg0: tensor<1x?x?xi32> {foldcheck.input = dense<0> : tensor<1x1x2xi32>}, %arg1: tensor<1x1x2x?xi32> {foldcheck.input = dense<0> : tensor<1x1x2x1xi32>}, %arg2: index {foldcheck.input = 1 : index}) -> tensor<1x1x2x?xi32> {
// output:   %cast = tensor.cast %arg0 : tensor<1x?x?xi32> to tensor<?x2x1xi32>
// output:   %inserted_slice = tensor.insert_slice %cast into %arg1[0, 0, 0, 0] [1, %arg2, 2, 1] [0, 0, 1, 0] : tensor<?x2x1xi32> into tensor<1x1x2x?xi32>
// output:   return %inserted_slice : tensor<1x1x2x?xi32>
// output: }
func.func @f(%arg0: tensor<1x?x?xi32> {foldcheck.input = dense<0> : tensor<1x1x2xi32>}, %arg1: tensor<1x1x2x?xi32> {foldcheck.input = dense<0> : tensor<1x1x2x1xi32>}, %arg2: index {foldcheck.input = 1 : index}) -> tensor<1x1x2x?xi32> {
  %c2 = arith.constant 2 : index
  %inserted_slice = tensor.insert_slice %arg0 into %arg1[0, 0, 0, 0] [1, %arg2, %c2, 1] [0, 0, 1, 0] : tensor<1x?x?xi32> into tensor<1x1x2x?xi32>
  return %inserted_slice : tensor<1x1x2x?xi32>
}
