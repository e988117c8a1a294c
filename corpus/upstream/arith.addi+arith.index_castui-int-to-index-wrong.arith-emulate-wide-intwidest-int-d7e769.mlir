// foldcheck-case: 1
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.addi+arith.index_castui-int-to-index-wrong
// cause: pass:arith-emulate-wide-int
// condition: needs arith.index_castui, i32 operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.index_castui (i32) -> index
// detail:   ops       arith.addi, arith.index_castui
// detail:   operands  -1
// detail:   expected  4294967295 (0x00000000FFFFFFFF)   MLIR arith.index_castui: results are exact
// detail:   folded    65535 (0x000000000000FFFF)   1 of 1 elements differ
// detail:   pattern   ConvertConstant, ConvertIndexCastIntToIndex<mlir::arith::IndexCastUIOp>
func.func @f() -> index {
  %c0_i32 = arith.constant 0 : i32
  %c-1_i32 = arith.constant -1 : i32
  %0 = arith.addi %c0_i32, %c-1_i32 : i32
  %1 = arith.index_castui %0 : i32 to index
  return %1 : index
}
