// foldcheck-case: 1
// title: `remsi` of the minimum by -1 becomes an `llvm.srem`, which is undefined
// dialect: arith
// where: `VectorConvertToLLVMPattern`
// arguable: The documentation of `remsi` names only a zero divisor as undefined.
// pipeline: convert-arith-to-llvm
// signature: arith.remsi-bool-arg-adds-undefined-wrong
// cause: pattern:VectorConvertToLLVMPattern
// condition: needs arith.remsi and i1 or integer operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.remsi (i1, i1) -> i1
// detail:   inputs    %arg0 = true, %arg1 = true
// detail:   expected  false   MLIR arith.remsi: results are exact
// detail:   folded    undefined: signed division overflows, in llvm.srem
// detail:   pattern   mlir::VectorConvertToLLVMPattern<mlir::arith::RemSIOp, mlir::LLVM::SRemOp>
func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: i1 {foldcheck.input = true}) -> i1 {
  %0 = arith.remsi %arg1, %arg0 : i1
  return %0 : i1
}
