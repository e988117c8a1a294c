// foldcheck-case: 1
// title: `expand_shape` of a cast that makes a size static
// dialect: tensor
// where: `ConvertToStaticExpandShape`
// pipeline: canonicalize
// signature: tensor.expand_shape+tensor.collapse_shape-dynamic-crash
// cause: pattern:ConvertToStaticExpandShape
// condition: breaks down on tensor.cast, tensor.expand_shape and a dynamic size
// verdict: crash
// scope: spec
// headline: crash on tensor.collapse_shape (i32) -> i32
// detail:   ops       tensor.expand_shape, tensor.collapse_shape
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: index {foldcheck.input = 3 : index}, %arg1: index {foldcheck.input = 1 : index}) -> tensor<2x?x?xi32> {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %0 = tensor.empty(%c2, %arg0) : tensor<?x?xi32>
  %expanded = tensor.expand_shape %0 [[0, 1, 2], [3]] output_shape [1, 2, %arg1, %c3] : tensor<?x?xi32> into tensor<1x2x?x?xi32>
  %collapsed = tensor.collapse_shape %expanded [[0, 1], [2], [3]] : tensor<1x2x?x?xi32> into tensor<2x?x?xi32>
  return %collapsed : tensor<2x?x?xi32>
}
