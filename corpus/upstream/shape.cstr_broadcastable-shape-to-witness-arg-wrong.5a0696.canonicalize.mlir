// foldcheck-case: 1
// pipeline: canonicalize
// signature: shape.cstr_broadcastable-shape-to-witness-arg-wrong
// cause: fold:shape.cstr_broadcastable
// condition: needs shape operands
// verdict: wrong
// scope: spec
// headline: wrong fold of shape.cstr_broadcastable (!shape.shape, index) -> !shape.witness
// detail:   inputs    %arg0 = [-1]
// detail:   operands  [-1], []
// detail:   expected  false (0x0)   MLIR shape.cstr_broadcastable: results are exact
// detail:   folded    true (0x1)   1 of 1 elements differ
// output: func.func @f(%arg0: !shape.shape {foldcheck.input = dense<-1> : tensor<1xindex>}) -> !shape.witness {
// output:   %0 = shape.const_witness true
// output:   return %0 : !shape.witness
// output: }
func.func @f(%arg0: !shape.shape {foldcheck.input = dense<-1> : tensor<1xindex>}) -> !shape.witness {
  %0 = shape.const_shape [] : tensor<0xindex>
  %1 = shape.cstr_broadcastable %arg0, %0 : !shape.shape, tensor<0xindex>
  return %1 : !shape.witness
}
