// foldcheck-case: 1
// pipeline: convert-spirv-to-llvm
// signature: spirv.ShiftLeftLogical-int-invalid-ir
// cause: pattern:ShiftPattern
// condition: breaks down on spirv.ShiftLeftLogical or spirv.ShiftRightArithmetic or spirv.ShiftRightLogical and integer or unsigned operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from spirv.ShiftLeftLogical (i32, i32) -> i32
// detail:   cause     'llvm.shl' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got '!llvm.array<1 x vector<2xi32>>'
// detail:   pattern   ShiftPattern<mlir::spirv::ShiftLeftLogicalOp, mlir::LLVM::ShlOp>
func.func @f(%arg0: vector<1x2xi32> {foldcheck.input = dense<0> : vector<1x2xi32>}, %arg1: vector<1x2xi32> {foldcheck.input = dense<0> : vector<1x2xi32>}) -> vector<1x2xi32> {
  %0 = spirv.ShiftLeftLogical %arg0, %arg1 : vector<1x2xi32>, vector<1x2xi32>
  return %0 : vector<1x2xi32>
}
