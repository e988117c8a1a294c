// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.uitofp+arith.bitcast+arith.extui-int-to-float-to-int-index32-wrong
// cause: pass:convert-arith-to-spirv
// condition: needs arith.bitcast
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.extui (i16) -> i32
// detail:   ops       arith.uitofp, arith.bitcast, arith.extui
// detail:   index     32 bits
// detail:   operands  15360
// detail:   expected  15360 (0x00003C00)   MLIR arith.extui: results are exact
// detail:   folded    0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   ConstantScalarOpPattern, TypeCastingOpPattern<mlir::arith::BitcastOp, mlir::spirv::BitcastOp>, ExtUIPattern
// output: func.func @f() -> i32 {
// output:   %cst1_i32 = spirv.Constant 1 : i32
// output:   %cst_f32 = spirv.Constant 1.000000e+00 : f32
// output:   %0 = spirv.Bitcast %cst_f32 : f32 to i32
// output:   %cst65535_i32 = spirv.Constant 65535 : i32
// output:   %1 = spirv.BitwiseAnd %0, %cst65535_i32 : i32
// output:   return %1 : i32
// output: }
func.func @f() -> i32 {
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.uitofp %c1_i8 : i8 to f16
  %1 = arith.bitcast %0 : f16 to i16
  %2 = arith.extui %1 : i16 to i32
  return %2 : i32
}
