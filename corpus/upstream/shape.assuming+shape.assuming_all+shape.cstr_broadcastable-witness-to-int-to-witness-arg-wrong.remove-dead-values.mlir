// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: shape.assuming+shape.assuming_all+shape.cstr_broadcastable-witness-to-int-to-witness-arg-wrong
// cause: fold:shape.assuming_all
// condition: needs shape.assuming, shape.cstr_broadcastable or shape.cstr_eq and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of shape.assuming_all (!shape.witness) -> !shape.witness
// detail:   ops       shape.assuming, shape.assuming_all, shape.cstr_broadcastable
// detail:   inputs    %arg0 = [0], %arg1 = true, %arg2 = [0]
// detail:   operands  false
// detail:   expected  false (0x0)   MLIR shape.assuming_all: results are exact
// detail:   folded    true (0x1)   1 of 1 elements differ
// detail:   pattern   AssumingOpRemoveUnusedResults, AssumingWithTrue
// output: func.func @f(%arg0: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}, %arg1: i1 {foldcheck.input = true}, %arg2: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}) -> !shape.witness {
// output:   %0 = shape.cstr_broadcastable %arg2, %arg0 : tensor<1xindex>, tensor<1xindex>
// output:   %1 = shape.const_witness true
// output:   return %1 : !shape.witness
// output: }
func.func @f(%arg0: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}, %arg1: i1 {foldcheck.input = true}, %arg2: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}) -> !shape.witness {
  %0 = shape.const_witness true
  %1 = shape.assuming %0 -> (i1) {
    %4 = shape.cstr_broadcastable %arg2, %arg0 : tensor<1xindex>, tensor<1xindex>
    shape.assuming_yield %arg1 : i1
  }
  %2 = shape.const_witness false
  %3 = shape.assuming_all %2
  return %3 : !shape.witness
}
