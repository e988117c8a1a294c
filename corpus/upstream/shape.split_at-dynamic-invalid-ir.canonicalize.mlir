// foldcheck-case: 1
// pipeline: canonicalize
// signature: shape.split_at-dynamic-invalid-ir
// cause: fold:shape.split_at
// condition: breaks down on a dynamic size and constants alone
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from shape.split_at (index, index) -> index, index
// detail:   cause     'shape.const_shape' op inferred type(s) 'tensor<0xindex>' are incompatible with return type(s) of operation 'tensor<?xindex>'
func.func @f() -> tensor<?xindex> {
  %0 = shape.const_shape [0] : tensor<1xindex>
  %c0 = arith.constant 0 : index
  %head, %tail = "shape.split_at"(%0, %c0) : (tensor<1xindex>, index) -> (tensor<?xindex>, tensor<1xindex>)
  return %head : tensor<?xindex>
}
