// foldcheck-case: 1
// unsteady: true
// pipeline: canonicalize
// signature: shape.cstr_broadcastable+shape.assuming_all-index-crash
// cause: pattern:RemoveEmptyShapeOperandsPattern
// condition: breaks down on shape.assuming_all, shape.cstr_broadcastable and index operands
// verdict: crash
// scope: spec
// headline: crash on shape.assuming_all (!shape.witness) -> !shape.witness
// detail:   ops       shape.cstr_broadcastable, shape.assuming_all
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    fold:shape.assuming_all
func.func @f(%arg0: tensor<0xindex> {foldcheck.input = dense<> : tensor<0xindex>}, %arg1: tensor<0xindex> {foldcheck.input = dense<> : tensor<0xindex>}) -> !shape.witness {
  %0 = shape.cstr_broadcastable %arg0, %arg1 : tensor<0xindex>, tensor<0xindex>
  %1 = shape.assuming_all %0
  return %1 : !shape.witness
}
