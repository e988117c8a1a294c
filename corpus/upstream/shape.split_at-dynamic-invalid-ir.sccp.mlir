// foldcheck-case: 1
// pipeline: sccp
// signature: shape.split_at-dynamic-invalid-ir
// cause: pass:sccp
// condition: breaks down on shape.split_at, a dynamic size and constants alone
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from shape.split_at (index, index) -> index, index
// detail:   cause     'shape.const_shape' op inferred type(s) 'tensor<0xindex>' are incompatible with return type(s) of operation 'tensor<?xindex>'
func.func @f() -> tensor<1xindex> {
  %0 = shape.const_shape [0] : tensor<1xindex>
  %c0 = arith.constant 0 : index
  %head, %tail = "shape.split_at"(%0, %c0) : (tensor<1xindex>, index) -> (tensor<?xindex>, tensor<1xindex>)
  return %tail : tensor<1xindex>
}
