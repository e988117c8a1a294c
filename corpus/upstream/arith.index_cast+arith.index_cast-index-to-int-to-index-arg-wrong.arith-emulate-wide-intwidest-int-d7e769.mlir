// foldcheck-case: 1
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.index_cast+arith.index_cast-index-to-int-to-index-arg-wrong
// cause: pass:arith-emulate-wide-int
// condition: needs arith.index_cast or arith.index_castui and arith.index_cast or arith.index_castui
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.index_cast (i32) -> index
// detail:   ops       arith.index_cast, arith.index_cast
// detail:   inputs    %arg0 = 52430
// detail:   operands  52430
// detail:   expected  52430 (0x000000000000CCCE)   MLIR arith.index_cast: results are exact
// detail:   folded    -13106 (0xFFFFFFFFFFFFCCCE)   1 of 1 elements differ
// detail:   pattern   ConvertExtSI, ConvertIndexCastIndexToInt<mlir::arith::IndexCastOp, mlir::arith::ExtSIOp>, ConvertIndexCastIntToIndex<mlir::arith::IndexCastOp>
func.func @f(%arg0: index {foldcheck.input = 52430 : index}) -> index {
  %0 = arith.index_cast %arg0 : index to i32
  %1 = arith.index_cast %0 : i32 to index
  return %1 : index
}
