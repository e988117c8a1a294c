// foldcheck-case: 1
// pipeline: canonicalize
// signature: affine.delinearize_index-poison-crash
// cause: fold:affine.delinearize_index
// condition: breaks down on a poison constant
// verdict: crash
// scope: spec
// headline: crash on affine.delinearize_index (index) -> index, index
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   stack     __memcpy_avx_unaligned_erms ./string/../sysdeps/x86_64/multiarch/memmove-vec-unaligned-erms.S:765:0
// detail:   stack     mlir::IntegerAttr::getInt() const (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x6094153)
// detail:   stack     mlir::affine::AffineDelinearizeIndexOp::fold(mlir::affine::AffineDelinearizeIndexOpGenericAdaptor<llvm::ArrayRef<mlir::Attribute> >, llvm::SmallVectorImpl<mlir::OpFoldResult>&) (/usr/lib/llvm-22/lib/l
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x2d8762c)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x2d86cd0)
// detail:   stack     mlir::Operation::fold(llvm::SmallVectorImpl<mlir::OpFoldResult>&) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x61270f5)
// detail:   stack     watchFold(mlir::Operation*, llvm::function_ref<llvm::LogicalResult ()>) StepWatch.cpp:0:0
// detail:   stack     mlir::Operation::fold(llvm::SmallVectorImpl<mlir::OpFoldResult>&) (/tmp/fc+0x223f26)
func.func @f() -> index {
  %0 = ub.poison : index
  %1:2 = affine.delinearize_index %0 into (1) : index, index
  return %1#1 : index
}
