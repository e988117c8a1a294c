// foldcheck-case: 1
// title: The lowering to LLVM leaves signed and unsigned integers as they are
// dialect: spirv
// where: `IComparePattern`
// pipeline: convert-spirv-to-llvm
// signature: spirv.IEqual-int-invalid-ir
// cause: pattern:IComparePattern
// condition: breaks down on si8 or unsigned operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from spirv.IEqual (si8, si8) -> i1
// detail:   cause     'llvm.icmp' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer or LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type, but got 'si8'
func.func @f(%arg0: si8 {foldcheck.input = 0 : si8}, %arg1: si8 {foldcheck.input = 0 : si8}) -> i1 {
  %0 = spirv.IEqual %arg1, %arg0 : si8
  return %0 : i1
}
