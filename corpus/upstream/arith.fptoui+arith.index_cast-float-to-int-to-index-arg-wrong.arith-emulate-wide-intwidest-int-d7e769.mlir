// foldcheck-case: 1
// title: The emulation of a wide `index_cast` drops the upper half
// dialect: arith
// where: The pass
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.fptoui+arith.index_cast-float-to-int-to-index-arg-wrong
// cause: pass:arith-emulate-wide-int
// condition: needs arith.index_cast or arith.index_castui and i32 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.index_cast (i32) -> index
// detail:   ops       arith.fptoui, arith.index_cast
// detail:   inputs    %arg0 = 2147483648.0
// detail:   operands  -2147483648
// detail:   expected  -2147483648 (0xFFFFFFFF80000000)   MLIR arith.index_cast: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// detail:   pattern   ConvertFPToUI, ConvertIndexCastIntToIndex<mlir::arith::IndexCastOp>
func.func @f(%arg0: f32 {foldcheck.input = 2.14748365E+9 : f32}) -> index {
  %0 = arith.fptoui %arg0 : f32 to i32
  %1 = arith.index_cast %0 : i32 to index
  return %1 : index
}
