// foldcheck-case: 1
// pipeline: canonicalize
// signature: shape.shape_of-int-crash
// cause: pattern:ShapeOfOpToConstShapeOp
// condition: breaks down on shape.shape_of
// verdict: crash
// scope: spec
// headline: crash on shape.shape_of (i64) -> !shape.shape
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   stack     mlir::ShapedType::hasRank() const (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x60db7b7)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x28af62c)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x520360b)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x61beea7)
// detail:   stack     mlir::PatternApplicator::matchAndRewrite(mlir::Operation*, mlir::PatternRewriter&, llvm::function_ref<bool (mlir::Pattern const&)>, llvm::function_ref<void (mlir::Pattern const&)>, llvm::function_ref<
// detail:   stack     mlir::PatternApplicator::matchAndRewrite(mlir::Operation*, mlir::PatternRewriter&, llvm::function_ref<bool (mlir::Pattern const&)>, llvm::function_ref<void (mlir::Pattern const&)>, llvm::function_ref<
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x641a6d5)
// detail:   stack     mlir::applyPatternsGreedily(mlir::Region&, mlir::FrozenRewritePatternSet const&, mlir::GreedyRewriteConfig, bool*) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x641854b)
func.func @f(%arg0: tensor<1xi64> {foldcheck.input = dense<0> : tensor<1xi64>}) -> !shape.shape {
  %0 = shape.shape_of %arg0 : tensor<1xi64> -> !shape.shape
  return %0 : !shape.shape
}
