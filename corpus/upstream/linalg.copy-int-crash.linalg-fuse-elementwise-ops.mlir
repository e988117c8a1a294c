// foldcheck-case: 1
// pipeline: linalg-fuse-elementwise-ops
// signature: linalg.copy-int-crash
// cause: pattern:FoldConstantTranspose
// condition: breaks down on linalg.copy
// verdict: crash
// scope: spec
// headline: crash on linalg.copy (i32, i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x28bb273)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x3ab6684)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x61beea7)
// detail:   stack     mlir::PatternApplicator::matchAndRewrite(mlir::Operation*, mlir::PatternRewriter&, llvm::function_ref<bool (mlir::Pattern const&)>, llvm::function_ref<void (mlir::Pattern const&)>, llvm::function_ref<
// detail:   stack     mlir::PatternApplicator::matchAndRewrite(mlir::Operation*, mlir::PatternRewriter&, llvm::function_ref<bool (mlir::Pattern const&)>, llvm::function_ref<void (mlir::Pattern const&)>, llvm::function_ref<
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x641a6d5)
// detail:   stack     mlir::applyPatternsGreedily(mlir::Region&, mlir::FrozenRewritePatternSet const&, mlir::GreedyRewriteConfig, bool*) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x641854b)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x3af4c0e)
func.func @f(%arg0: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}) -> tensor<i32> {
  %cst = arith.constant dense<0> : tensor<i32>
  %0 = linalg.copy ins(%cst : tensor<i32>) outs(%arg0 : tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}
