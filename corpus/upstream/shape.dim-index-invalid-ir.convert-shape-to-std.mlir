// foldcheck-case: 1
// title: The lowering of `shape.dim` gives `tensor.dim` a `!shape.size`
// dialect: shape
// where: `GetExtentOpConverter`
// pipeline: convert-shape-to-std
// signature: shape.dim-index-invalid-ir
// cause: pattern:GetExtentOpConverter
// condition: breaks down on shape.dim and index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from shape.dim (index, !shape.size) -> index
// detail:   cause     'tensor.dim' op operand #1 must be index, but got '!shape.size'
// detail:   pattern   ShapeOfOpConversion, GetExtentOpConverter, DimOpConverter
func.func @f(%arg0: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}, %arg1: !shape.size {foldcheck.input = 0 : index}) -> index {
  %0 = shape.dim %arg0, %arg1 : tensor<1xindex>, !shape.size -> index
  return %0 : index
}
