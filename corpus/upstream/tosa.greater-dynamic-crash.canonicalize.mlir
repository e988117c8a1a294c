// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.greater-dynamic-crash
// cause: fold:tosa.greater
// condition: breaks down on a dynamic size and constants alone
// verdict: crash
// scope: dialect
// headline: crash on tosa.greater (i32, i32) -> i1
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   stack     mlir::ShapedType::getElementType() const (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x60db7a7)
// detail:   stack     mlir::DenseElementsAttr::get(mlir::ShapedType, llvm::ArrayRef<llvm::APInt>) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x60990ec)
// detail:   stack     mlir::tosa::GreaterOp::fold(mlir::tosa::GreaterOpGenericAdaptor<llvm::ArrayRef<mlir::Attribute> >) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x5b08cdc)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x5abe8bc)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x5abde30)
// detail:   stack     mlir::Operation::fold(llvm::SmallVectorImpl<mlir::OpFoldResult>&) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x61270f5)
// detail:   stack     watchFold(mlir::Operation*, llvm::function_ref<llvm::LogicalResult ()>) StepWatch.cpp:0:0
// detail:   stack     mlir::Operation::fold(llvm::SmallVectorImpl<mlir::OpFoldResult>&) (/tmp/w/foldcheck+0x1febc6)
func.func @f() -> tensor<*xi1> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.greater %0, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<*xi1>
  return %1 : tensor<*xi1>
}
