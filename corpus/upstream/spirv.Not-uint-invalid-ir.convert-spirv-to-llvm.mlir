// foldcheck-case: 1
// pipeline: convert-spirv-to-llvm
// signature: spirv.Not-uint-invalid-ir
// cause: pattern:NotPattern
// condition: breaks down on spirv.Not and unsigned operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from spirv.Not (ui8) -> ui8
// detail:   cause     'llvm.xor' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'ui8'
func.func @f(%arg0: ui8 {foldcheck.input = 0 : ui8}) -> ui8 {
  %0 = spirv.Not %arg0 : ui8
  return %0 : ui8
}
