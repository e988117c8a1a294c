// foldcheck-case: 1
// pipeline: canonicalize
// signature: spirv.IAddCarry-int-to-other-arg-wrong
// cause: pattern:IAddCarryFold
// condition: needs spirv.IAddCarry and i16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of spirv.IAddCarry (i16, i16) -> !spirv.struct<(i16, i16)>
// detail:   inputs    %arg0 = 1
// detail:   result    #0.0
// detail:   operands  1, 0
// detail:   expected  1 (0x0001)   MLIR spirv.IAddCarry: results are exact
// detail:   folded    0 (0x0000)   1 of 1 elements differ
// detail:   pattern   IAddCarryFold
// output: func.func @f(%arg0: i16 {foldcheck.input = 1 : i16}) -> !spirv.struct<(i16, i16)> {
// output:   %cst0_i16 = spirv.Constant 0 : i16
// output:   %0 = spirv.CompositeConstruct %cst0_i16, %arg0 : (i16, i16) -> !spirv.struct<(i16, i16)>
// output:   return %0 : !spirv.struct<(i16, i16)>
// output: }
func.func @f(%arg0: i16 {foldcheck.input = 1 : i16}) -> !spirv.struct<(i16, i16)> {
  %cst0_i16 = spirv.Constant 0 : i16
  %0 = spirv.IAddCarry %arg0, %cst0_i16 : !spirv.struct<(i16, i16)>
  return %0 : !spirv.struct<(i16, i16)>
}
