// foldcheck-case: 1
// title: Merging two `UMod` divides by a constant zero
// dialect: spirv
// where: `UModSimplification`
// pipeline: canonicalize
// signature: spirv.UMod+spirv.UMod-uint-crash
// cause: pattern:UModSimplification
// condition: breaks down on spirv.UMod, spirv.UMod and integer or unsigned operands
// verdict: crash
// scope: spec
// headline: crash on spirv.UMod (ui8, ui8) -> ui8
// detail:   ops       spirv.UMod, spirv.UMod
// detail:   cause     the subject was killed by signal 8 (Floating point exception)
func.func @f(%arg0: ui8 {foldcheck.input = 0 : ui8}) -> ui8 {
  %cst0_ui8 = spirv.Constant 0 : ui8
  %0 = spirv.UMod %arg0, %cst0_ui8 : ui8
  %1 = spirv.UMod %0, %cst0_ui8 : ui8
  return %1 : ui8
}
