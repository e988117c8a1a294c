// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.index_cast+arith.index_cast-index-to-int-to-index-arg-index32-wrong
// cause: pattern:TypeCastingOpPattern
// condition: needs arith.index_cast or arith.index_castui, arith.index_cast or arith.index_castui and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.index_cast (i8) -> index
// detail:   ops       arith.index_cast, arith.index_cast
// detail:   index     32 bits
// detail:   inputs    %arg0 = 151
// detail:   operands  -105
// detail:   expected  -105 (0xFFFFFF97)   MLIR arith.index_cast: results are exact
// detail:   folded    151 (0x00000097)   1 of 1 elements differ
// detail:   pattern   TypeCastingOpPattern<mlir::arith::IndexCastOp, mlir::spirv::SConvertOp>
// output: func.func @f(%arg0: index {foldcheck.input = 151 : index}) -> index {
// output:   return %arg0 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = 151 : index}) -> index {
  %0 = arith.index_cast %arg0 : index to i8
  %1 = arith.index_cast %0 : i8 to index
  return %1 : index
}
