// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: shape.assuming_all-witness-arg-wrong
// cause: fold:shape.assuming_all
// condition: needs witness operands
// verdict: wrong
// scope: spec
// headline: wrong fold of shape.assuming_all (!shape.witness, !shape.witness) -> !shape.witness
// detail:   inputs    %arg0 = true
// detail:   operands  true, false
// detail:   expected  false (0x0)   MLIR shape.assuming_all: results are exact
// detail:   folded    true (0x1)   1 of 1 elements differ
func.func @f(%arg0: !shape.witness {foldcheck.input = true}) -> !shape.witness {
  %0 = shape.const_witness false
  %1 = shape.assuming_all %arg0, %0
  return %1 : !shape.witness
}
