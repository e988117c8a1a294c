// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: shape.assuming_all-witness-invalid-ir
// cause: pass:remove-dead-values
// condition: breaks down on shape.assuming_all and constants alone
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from shape.assuming_all (!shape.witness) -> !shape.witness
// detail:   cause     'shape.assuming_all' op no operands specified
func.func @f() -> !shape.witness {
  %0 = shape.const_witness true
  %1 = shape.assuming_all %0
  return %1 : !shape.witness
}
