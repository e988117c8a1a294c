// foldcheck-case: 1
// title: Empty shapes are dropped from `cstr_broadcastable` until too few are left
// dialect: shape
// where: `RemoveEmptyShapeOperandsPattern`
// pipeline: canonicalize
// signature: shape.cstr_broadcastable-index-invalid-ir
// cause: pattern:RemoveEmptyShapeOperandsPattern
// condition: breaks down on shape.cstr_broadcastable and index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from shape.cstr_broadcastable (index, index) -> !shape.witness
// detail:   cause     'shape.const_shape' op result #0 must be shape or extent tensor, but got '!shape.witness'
func.func @f(%arg0: tensor<0xindex> {foldcheck.input = dense<> : tensor<0xindex>}, %arg1: tensor<0xindex> {foldcheck.input = dense<> : tensor<0xindex>}) -> !shape.witness {
  %0 = shape.cstr_broadcastable %arg0, %arg1 : tensor<0xindex>, tensor<0xindex>
  return %0 : !shape.witness
}
