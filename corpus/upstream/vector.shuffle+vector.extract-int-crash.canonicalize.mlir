// foldcheck-case: 1
// pipeline: canonicalize
// signature: vector.shuffle+vector.extract-int-crash
// cause: fold:vector.extract
// condition: breaks down on vector.shuffle
// verdict: crash
// scope: spec
// headline: crash on vector.extract (i32) -> i32
// detail:   ops       vector.shuffle, vector.extract
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x5cd0f3b)
// detail:   stack     mlir::vector::ExtractOp::fold(mlir::vector::ExtractOpGenericAdaptor<llvm::ArrayRef<mlir::Attribute> >) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x5cd0371)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x5d69d65)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x5d68ea0)
// detail:   stack     mlir::Operation::fold(llvm::SmallVectorImpl<mlir::OpFoldResult>&) (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x61270f5)
// detail:   stack     watchFold(mlir::Operation*, llvm::function_ref<llvm::LogicalResult ()>) StepWatch.cpp:0:0
// detail:   stack     mlir::Operation::fold(llvm::SmallVectorImpl<mlir::OpFoldResult>&) (/work/wt/shaped/build/bin/foldcheck+0x211186)
// detail:   stack     (/usr/lib/llvm-22/lib/libMLIR.so.22.1+0x641a14d)
func.func @f(%arg0: vector<i32> {foldcheck.input = dense<0> : vector<i32>}, %arg1: vector<i32> {foldcheck.input = dense<0> : vector<i32>}) -> i32 {
  %0 = vector.shuffle %arg0, %arg1 [0, 0] : vector<i32>, vector<i32>
  %1 = vector.extract %0[0] : i32 from vector<2xi32>
  return %1 : i32
}
