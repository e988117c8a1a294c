// foldcheck-case: 1
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.ori+arith.index_cast-int-to-index-wrong
// cause: pass:arith-emulate-wide-int
// condition: needs arith.index_cast, i32 operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.index_cast (i32) -> index
// detail:   ops       arith.ori, arith.index_cast
// detail:   operands  38988
// detail:   expected  38988 (0x000000000000984C)   MLIR arith.index_cast: results are exact
// detail:   folded    -26548 (0xFFFFFFFFFFFF984C)   1 of 1 elements differ
// detail:   pattern   ConvertConstant, ConvertIndexCastIntToIndex<mlir::arith::IndexCastOp>
func.func @f() -> index {
  %c38988_i32 = arith.constant 38988 : i32
  %0 = arith.ori %c38988_i32, %c38988_i32 : i32
  %1 = arith.index_cast %0 : i32 to index
  return %1 : index
}
