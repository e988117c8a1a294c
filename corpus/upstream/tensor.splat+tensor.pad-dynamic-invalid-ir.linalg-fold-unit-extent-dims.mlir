// foldcheck-case: 1
// title: A reshape of a `splat` to a dynamic size gives the `splat` no sizes
// dialect: tensor
// where: `FoldReshapeWithSplat`
// pipeline: linalg-fold-unit-extent-dims
// signature: tensor.splat+tensor.pad-dynamic-invalid-ir
// cause: pattern:FoldReshapeWithSplat
// condition: breaks down on tensor.expand_shape, tensor.splat and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.pad (i32, index) -> i32
// detail:   ops       tensor.splat, tensor.pad
// detail:   cause     'tensor.splat' op incorrect number of dynamic sizes, has 0, expected 1
// detail:   pattern   DropPadUnitDims, FoldReshapeWithSplat<mlir::tensor::CollapseShapeOp>, FoldReshapeWithSplat<mlir::tensor::ExpandShapeOp>
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: i32 {foldcheck.input = 0 : i32}) -> tensor<?x1xi32> {
  %c0 = arith.constant 0 : index
  %splat = tensor.splat %arg1 : tensor<1x1xi32>
  %padded = tensor.pad %splat low[%c0, 0] high[0, 0] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg0 : i32
  } : tensor<1x1xi32> to tensor<?x1xi32>
  return %padded : tensor<?x1xi32>
}
