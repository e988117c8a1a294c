// foldcheck-case: 1
// title: Folding a cast into an `unpack` makes sizes static that disagree
// dialect: linalg
// where: `FoldTensorCastUnPackOp`
// arguable: The destination has no elements.
// pipeline: canonicalize
// signature: linalg.unpack-dynamic-invalid-ir
// cause: pattern:FoldTensorCastUnPackOp
// condition: breaks down on linalg.unpack, tensor.cast, a dynamic size and an empty tensor
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.unpack (bf16, bf16) -> bf16
// detail:   cause     expected 'tensor<?x1x0x1xbf16>' for the packed domain value, got 'tensor<1x1x1x1xbf16>'
// detail:   pattern   ReplaceEmptyTensorStaticShapeDims, mlir::linalg::FoldTensorCastUnPackOp
func.func @f(%arg0: tensor<1x1x1x1xbf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xbf16>}, %arg1: index {foldcheck.input = 0 : index}) -> tensor<?x1x?xbf16> {
  %c0 = arith.constant 0 : index
  %0 = tensor.empty(%arg1, %c0) : tensor<?x1x?xbf16>
  %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [1] into %0 : tensor<1x1x1x1xbf16> -> tensor<?x1x?xbf16>
  return %unpack : tensor<?x1x?xbf16>
}
