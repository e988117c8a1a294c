// foldcheck-case: 1
// title: The lowering of an extended product to SPIR-V takes the high half of the emulating type
// dialect: arith
// where: The pass
// pipeline: convert-arith-to-spirv
// signature: arith.subi+arith.mului_extended+arith.extui-int-to-wider-index32-wrong
// cause: pass:convert-arith-to-spirv
// condition: needs arith.mulsi_extended or arith.mului_extended and i4 or i8 or i16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.extui (i8) -> i32
// detail:   ops       arith.subi, arith.mului_extended, arith.extui
// detail:   index     32 bits
// detail:   operands  125
// detail:   expected  125 (0x0000007D)   MLIR arith.extui: results are exact
// detail:   folded    126 (0x0000007E)   1 of 1 elements differ
// detail:   pattern   ConstantScalarOpPattern, MulIExtendedOpPattern<mlir::arith::MulUIExtendedOp, mlir::spirv::UMulExtendedOp>, ExtUIPattern
// output: func.func @f() -> i32 {
// output:   %cst0_i32 = spirv.Constant 0 : i32
// output:   %cst3_i32 = spirv.Constant 3 : i32
// output:   %cst127_i32 = spirv.Constant 127 : i32
// output:   %cst-3_i32 = spirv.Constant -3 : i32
// output:   %0 = spirv.UMulExtended %cst-3_i32, %cst127_i32 : !spirv.struct<(i32, i32)>
// output:   %1 = spirv.CompositeExtract %0[0 : i32] : !spirv.struct<(i32, i32)>
// output:   %2 = spirv.CompositeExtract %0[1 : i32] : !spirv.struct<(i32, i32)>
// output:   %cst255_i32 = spirv.Constant 255 : i32
// output:   %3 = spirv.BitwiseAnd %2, %cst255_i32 : i32
// output:   return %3 : i32
// output: }
func.func @f() -> i32 {
  %c0_i8 = arith.constant 0 : i8
  %c3_i8 = arith.constant 3 : i8
  %c127_i8 = arith.constant 127 : i8
  %0 = arith.subi %c0_i8, %c3_i8 : i8
  %low, %high = arith.mului_extended %c127_i8, %0 : i8
  %1 = arith.extui %high : i8 to i32
  return %1 : i32
}
