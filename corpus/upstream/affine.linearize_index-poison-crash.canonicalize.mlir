// foldcheck-case: 1
// pipeline: canonicalize
// signature: affine.linearize_index-poison-crash
// cause: fold:affine.linearize_index
// condition: breaks down on a poison constant
// verdict: crash
// scope: spec
// headline: crash on affine.linearize_index (index, index, index) -> index
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   stack     __memcpy_avx_unaligned_erms ./string/../sysdeps/x86_64/multiarch/memmove-vec-unaligned-erms.S:836:0
// detail:   stack     mlir::IntegerAttr::getInt() const (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x6094153)
// detail:   stack     mlir::affine::AffineLinearizeIndexOp::fold(mlir::affine::AffineLinearizeIndexOpGenericAdaptor<llvm::ArrayRef<mlir::Attribute> >) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x2d54cc9)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x2d8d525)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x2d8c700)
// detail:   stack     mlir::Operation::fold(llvm::SmallVectorImpl<mlir::OpFoldResult>&) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x61270f5)
// detail:   stack     watchFold(mlir::Operation*, llvm::function_ref<llvm::LogicalResult ()>) StepWatch.cpp:0:0
// detail:   stack     mlir::Operation::fold(llvm::SmallVectorImpl<mlir::OpFoldResult>&) (/tmp/fc+0x223f26)
func.func @f() -> index {
  %0 = ub.poison : index
  %c0 = arith.constant 0 : index
  %1 = affine.linearize_index [%0, %c0] by (%c0) : index
  return %1 : index
}
