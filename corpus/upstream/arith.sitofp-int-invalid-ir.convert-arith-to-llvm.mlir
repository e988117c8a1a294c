// foldcheck-case: 1
// title: The lowering of `sitofp` to LLVM gives an 8-bit float as an integer
// dialect: arith
// where: `VectorConvertToLLVMPattern`
// pipeline: convert-arith-to-llvm
// signature: arith.sitofp-int-invalid-ir
// cause: pattern:VectorConvertToLLVMPattern
// condition: breaks down on arith.sitofp and i1 or integer operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.sitofp (i32) -> f8E5M2
// detail:   cause     'llvm.sitofp' op result #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'i8'
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}) -> f8E5M2 {
  %0 = arith.sitofp %arg0 : i32 to f8E5M2
  return %0 : f8E5M2
}
