// foldcheck-case: 1
// title: `IAddCarry` of zero swaps the sum and the carry
// dialect: spirv
// where: `IAddCarryFold`
// pipeline: canonicalize
// signature: spirv.IAddCarry-uint-to-other-arg-wrong
// cause: pattern:IAddCarryFold
// condition: needs spirv.IAddCarry and integer or unsigned operands
// verdict: wrong
// scope: spec
// headline: wrong fold of spirv.IAddCarry (ui8, ui8) -> !spirv.struct<(ui8, ui8)>
// detail:   inputs    %arg0 = 1
// detail:   result    #0.0
// detail:   operands  1, 0
// detail:   expected  1 (0x01)   MLIR spirv.IAddCarry: results are exact
// detail:   folded    0 (0x00)   1 of 1 elements differ
// detail:   pattern   IAddCarryFold
// output: func.func @f(%arg0: ui8 {foldcheck.input = 1 : ui8}) -> !spirv.struct<(ui8, ui8)> {
// output:   %cst0_ui8 = spirv.Constant 0 : ui8
// output:   %0 = spirv.CompositeConstruct %cst0_ui8, %arg0 : (ui8, ui8) -> !spirv.struct<(ui8, ui8)>
// output:   return %0 : !spirv.struct<(ui8, ui8)>
// output: }
func.func @f(%arg0: ui8 {foldcheck.input = 1 : ui8}) -> !spirv.struct<(ui8, ui8)> {
  %cst0_ui8 = spirv.Constant 0 : ui8
  %0 = spirv.IAddCarry %arg0, %cst0_ui8 : !spirv.struct<(ui8, ui8)>
  return %0 : !spirv.struct<(ui8, ui8)>
}
