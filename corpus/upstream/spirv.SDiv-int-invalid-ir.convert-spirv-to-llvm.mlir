// foldcheck-case: 1
// title: The lowering to LLVM takes a vector of two axes for one that LLVM has
// dialect: spirv
// where: `DirectConversionPattern`
// pipeline: convert-spirv-to-llvm
// signature: spirv.SDiv-int-invalid-ir
// cause: pattern:DirectConversionPattern
// condition: breaks down on integer or unsigned operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from spirv.SDiv (i32, i32) -> i32
// detail:   cause     'llvm.sdiv' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got '!llvm.array<1 x vector<2xi32>>'
// detail:   pattern   DirectConversionPattern<mlir::spirv::SDivOp, mlir::LLVM::SDivOp>
func.func @f(%arg0: vector<1x2xi32> {foldcheck.input = dense<0> : vector<1x2xi32>}, %arg1: vector<1x2xi32> {foldcheck.input = dense<0> : vector<1x2xi32>}) -> vector<1x2xi32> {
  %0 = spirv.SDiv %arg0, %arg1 : vector<1x2xi32>
  return %0 : vector<1x2xi32>
}
