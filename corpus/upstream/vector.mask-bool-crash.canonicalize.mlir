// foldcheck-case: 1
// pipeline: canonicalize
// signature: vector.mask-bool-crash
// cause: fold:vector.mask
// condition: breaks down on i1 operands
// verdict: crash
// scope: spec
// headline: crash on vector.mask (i1, i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   stack     mlir::vector::MaskOp::fold(mlir::vector::MaskOpGenericAdaptor<llvm::ArrayRef<mlir::Attribute> >, llvm::SmallVectorImpl<mlir::OpFoldResult>&) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x5ceb01e)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x5d74963)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x5d741b0)
// detail:   stack     mlir::Operation::fold(llvm::SmallVectorImpl<mlir::OpFoldResult>&) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x61270f5)
// detail:   stack     watchFold(mlir::Operation*, llvm::function_ref<llvm::LogicalResult ()>) StepWatch.cpp:0:0
// detail:   stack     mlir::Operation::fold(llvm::SmallVectorImpl<mlir::OpFoldResult>&) (/work/wt/shaped/build/bin/foldcheck+0x211186)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x641a14d)
// detail:   stack     mlir::applyPatternsGreedily(mlir::Region&, mlir::FrozenRewritePatternSet const&, mlir::GreedyRewriteConfig, bool*) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x641854b)
func.func @f(%arg0: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}, %arg1: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}) -> vector<1xi32> {
  %cst = arith.constant dense<true> : vector<1xi1>
  %0 = vector.mask %cst, %arg0 { vector.yield %arg1 : vector<1xi32> } : vector<1xi1> -> vector<1xi32>
  return %0 : vector<1xi32>
}
