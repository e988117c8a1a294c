// foldcheck-case: 1
// title: The invalid shape is broadcastable with itself
// dialect: shape
// where: The fold of `shape.is_broadcastable`
// arguable: True is said to imply that `shape.broadcast` gives no error, and the description does not speak of invalid operands.
// pipeline: canonicalize
// signature: shape.is_broadcastable-shape-to-bool-arg-wrong
// cause: fold:shape.is_broadcastable
// condition: needs shape operands
// verdict: wrong
// scope: spec
// headline: wrong fold of shape.is_broadcastable (!shape.shape, !shape.shape) -> i1
// detail:   inputs    %arg0 = [-1]
// detail:   operands  [-1], [-1]
// detail:   expected  false (0x0)   MLIR shape.is_broadcastable: results are exact
// detail:   folded    true (0x1)   1 of 1 elements differ
// detail:   pattern   RemoveDuplicateOperandsPattern<mlir::shape::IsBroadcastableOp>
// output: func.func @f(%arg0: !shape.shape {foldcheck.input = dense<-1> : tensor<1xindex>}) -> i1 {
// output:   %true = arith.constant true
// output:   return %true : i1
// output: }
func.func @f(%arg0: !shape.shape {foldcheck.input = dense<-1> : tensor<1xindex>}) -> i1 {
  %0 = shape.is_broadcastable %arg0, %arg0 : !shape.shape, !shape.shape
  return %0 : i1
}
