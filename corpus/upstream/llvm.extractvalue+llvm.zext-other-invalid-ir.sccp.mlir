// foldcheck-case: 1
// title: `sccp` leaves an `llvm.mlir.constant` whose type does not suit its value
// dialect: llvm
// where: The pass
// pipeline: sccp
// signature: llvm.extractvalue+llvm.zext-other-invalid-ir
// cause: pass:sccp
// condition: breaks down on llvm.extractvalue, llvm.zext and constants alone
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from llvm.zext (i1) -> i32
// detail:   ops       llvm.extractvalue, llvm.zext
// detail:   cause     'llvm.mlir.constant' op expected integer type
func.func @f() -> vector<130xi32> {
  %0 = llvm.mlir.constant(dense<"0x0DC999A18860489AC4D8F6277459CB3992ECAFC2A12D9CB250926EF99EF470A80D"> : tensor<2x130xi1>) : !llvm.array<2 x vector<130xi1>>
  %1 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<130xi1>> 
  %2 = llvm.zext %1 : vector<130xi1> to vector<130xi32>
  return %2 : vector<130xi32>
}
