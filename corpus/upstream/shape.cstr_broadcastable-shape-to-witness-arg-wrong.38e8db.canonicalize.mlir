// foldcheck-case: 1
// pipeline: canonicalize
// signature: shape.cstr_broadcastable-shape-to-witness-arg-wrong
// cause: pattern:RemoveEmptyShapeOperandsPattern
// condition: needs shape.cstr_broadcastable and shape operands
// verdict: wrong
// scope: spec
// headline: wrong fold of shape.cstr_broadcastable (!shape.shape, index) -> !shape.witness
// detail:   inputs    %arg0 = [-1], %arg1 = []
// detail:   operands  [-1], []
// detail:   expected  false (0x0)   MLIR shape.cstr_broadcastable: results are exact
// detail:   folded    true (0x1)   1 of 1 elements differ
// detail:   pattern   RemoveEmptyShapeOperandsPattern<mlir::shape::CstrBroadcastableOp>
// output: func.func @f(%arg0: !shape.shape {foldcheck.input = dense<-1> : tensor<1xindex>}, %arg1: tensor<0xindex> {foldcheck.input = dense<> : tensor<0xindex>}) -> !shape.witness {
// output:   %0 = shape.const_witness true
// output:   return %0 : !shape.witness
// output: }
func.func @f(%arg0: !shape.shape {foldcheck.input = dense<-1> : tensor<1xindex>}, %arg1: tensor<0xindex> {foldcheck.input = dense<> : tensor<0xindex>}) -> !shape.witness {
  %0 = shape.cstr_broadcastable %arg0, %arg1 : !shape.shape, tensor<0xindex>
  return %0 : !shape.witness
}
