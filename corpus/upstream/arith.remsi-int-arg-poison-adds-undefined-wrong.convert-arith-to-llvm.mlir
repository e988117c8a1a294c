// foldcheck-case: 1
// pipeline: convert-arith-to-llvm
// signature: arith.remsi-int-arg-poison-adds-undefined-wrong
// cause: pattern:VectorConvertToLLVMPattern
// condition: needs arith.remsi, i1 or integer operands and a poison constant
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.remsi (i32, i32) -> i32
// detail:   inputs    %arg0 = -1
// detail:   expected  poison   MLIR arith.remsi: results are exact
// detail:   folded    undefined: a dividend over -1 is poison, in llvm.srem
// detail:   pattern   mlir::VectorConvertToLLVMPattern<mlir::arith::RemSIOp, mlir::LLVM::SRemOp>
// output: func.func @f(%arg0: i32 {foldcheck.input = -1 : i32}) -> i32 {
// output:   %0 = ub.poison : i32
// output:   %1 = llvm.srem %0, %arg0 : i32
// output:   return %1 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = -1 : i32}) -> i32 {
  %0 = ub.poison : i32
  %1 = arith.remsi %0, %arg0 : i32
  return %1 : i32
}
