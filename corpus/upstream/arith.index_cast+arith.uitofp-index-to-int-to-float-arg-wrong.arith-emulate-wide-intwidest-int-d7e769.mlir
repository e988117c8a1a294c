// foldcheck-case: 1
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.index_cast+arith.uitofp-index-to-int-to-float-arg-wrong
// cause: pass:arith-emulate-wide-int
// condition: needs arith.index_cast or arith.index_castui and arith.sitofp or arith.uitofp
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.uitofp (i32) -> f32
// detail:   ops       arith.index_cast, arith.uitofp
// detail:   inputs    %arg0 = 52430
// detail:   operands  52430
// detail:   expected  52430.0 (0x474CCE00)   MLIR arith.uitofp: results are exact
// detail:   folded    4294954240.0 (0x4F7FFFCD)   1 of 1 elements differ
// detail:   pattern   ConvertExtSI, ConvertIndexCastIndexToInt<mlir::arith::IndexCastOp, mlir::arith::ExtSIOp>, ConvertUIToFP
func.func @f(%arg0: index {foldcheck.input = 52430 : index}) -> f32 {
  %0 = arith.index_cast %arg0 : index to i32
  %1 = arith.uitofp %0 : i32 to f32
  return %1 : f32
}
