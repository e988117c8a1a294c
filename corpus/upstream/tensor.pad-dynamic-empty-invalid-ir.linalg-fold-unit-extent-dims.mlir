// foldcheck-case: 1
// pipeline: linalg-fold-unit-extent-dims
// signature: tensor.pad-dynamic-empty-invalid-ir
// cause: pattern:DropPadUnitDims
// condition: breaks down on tensor.pad, a dynamic size and an empty tensor
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.pad (i32, index) -> i32
// detail:   cause     specified type 'tensor<?xi32>' does not match the inferred type 'tensor<0xi32>'
// detail:   pattern   DropPadUnitDims, DimOfReifyRankedShapedTypeOpInterface<mlir::tensor::DimOp>
func.func @f(%arg0: tensor<1x0x1xi32> {foldcheck.input = dense<> : tensor<1x0x1xi32>}, %arg1: i32 {foldcheck.input = 0 : i32}) -> tensor<1x?x1xi32> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg0 low[0, %c0, 0] high[0, 0, 0] {
  ^bb0(%arg2: index, %arg3: index, %arg4: index):
    tensor.yield %arg1 : i32
  } : tensor<1x0x1xi32> to tensor<1x?x1xi32>
  return %padded : tensor<1x?x1xi32>
}
