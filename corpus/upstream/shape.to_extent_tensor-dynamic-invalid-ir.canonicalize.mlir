// foldcheck-case: 1
// pipeline: canonicalize
// signature: shape.to_extent_tensor-dynamic-invalid-ir
// cause: fold:shape.to_extent_tensor
// condition: breaks down on a dynamic size and constants alone
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from shape.to_extent_tensor (!shape.shape) -> index
// detail:   cause     'shape.const_shape' op inferred type(s) 'tensor<0xindex>' are incompatible with return type(s) of operation 'tensor<?xindex>'
func.func @f() -> tensor<?xindex> {
  %0 = shape.const_shape [] : !shape.shape
  %1 = shape.to_extent_tensor %0 : !shape.shape -> tensor<?xindex>
  return %1 : tensor<?xindex>
}
