// foldcheck-case: 1
// title: The emulation of a wide `index_cast` drops the upper half
// dialect: arith
// where: The pass
// arguable: The pass takes an `index` to be no wider than the widest supported integer, which its description does not say.
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.addi+arith.index_cast-int-to-index-wrong
// cause: pass:arith-emulate-wide-int
// condition: needs arith.addi or arith.shli, arith.index_cast, i32 operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.index_cast (i32) -> index
// detail:   ops       arith.addi, arith.index_cast
// detail:   operands  32768
// detail:   expected  32768 (0x0000000000008000)   MLIR arith.index_cast: results are exact
// detail:   folded    -32768 (0xFFFFFFFFFFFF8000)   1 of 1 elements differ
// detail:   pattern   ConvertConstant, ConvertIndexCastIntToIndex<mlir::arith::IndexCastOp>
// output: func.func @f() -> index {
// output:   %cst = arith.constant dense<[32767, 0]> : vector<2xi16>
// output:   %cst_0 = arith.constant dense<[1, 0]> : vector<2xi16>
// output:   %cst_1 = arith.constant dense<[-32768, 0]> : vector<2xi16>
// output:   %0 = vector.extract %cst_1[0] : i16 from vector<2xi16>
// output:   %1 = arith.index_cast %0 : i16 to index
// output:   return %1 : index
// output: }
func.func @f() -> index {
  %c32767_i32 = arith.constant 32767 : i32
  %c1_i32 = arith.constant 1 : i32
  %0 = arith.addi %c32767_i32, %c1_i32 : i32
  %1 = arith.index_cast %0 : i32 to index
  return %1 : index
}
