// foldcheck-case: 1
// title: `broadcast`, `concat`, `split_at`, `any` and `to_extent_tensor` fold to a constant of dynamic type
// dialect: shape
// where: The fold of `shape.broadcast`
// pipeline: canonicalize
// signature: shape.broadcast-dynamic-invalid-ir
// cause: fold:shape.broadcast
// condition: breaks down on a dynamic size and constants alone
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from shape.broadcast (index, index) -> index
// detail:   cause     'shape.const_shape' op inferred type(s) 'tensor<1xindex>' are incompatible with return type(s) of operation 'tensor<?xindex>'
func.func @f() -> tensor<?xindex> {
  %0 = shape.const_shape [0] : tensor<1xindex>
  %1 = shape.broadcast %0, %0 : tensor<1xindex>, tensor<1xindex> -> tensor<?xindex>
  return %1 : tensor<?xindex>
}
