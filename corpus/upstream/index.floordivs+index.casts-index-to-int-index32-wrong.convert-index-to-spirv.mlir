// foldcheck-case: 1
// title: The lowering of `floordivs` to SPIR-V swaps the two arms of its select
// dialect: index
// where: The pass
// pipeline: convert-index-to-spirv
// signature: index.floordivs+index.casts-index-to-int-index32-wrong
// cause: pass:convert-index-to-spirv
// condition: needs index.floordivs
// verdict: wrong
// scope: spec
// headline: wrong fold of index.casts (index) -> i32
// detail:   ops       index.floordivs, index.casts
// detail:   index     32 bits
// detail:   operands  0
// detail:   expected  0 (0x00000000)   MLIR index.casts: results are exact
// detail:   folded    -1 (0xFFFFFFFF)   1 of 1 elements differ
// detail:   pattern   ConvertIndexConstantOpPattern, ConvertIndexFloorDivSPattern, ConvertIndexCast<mlir::index::CastSOp, mlir::spirv::SConvertOp>
func.func @f() -> i32 {
  %idx1 = index.constant 1
  %idx-9223372036854775805 = index.constant -9223372036854775805
  %0 = index.floordivs %idx1, %idx-9223372036854775805
  %1 = index.casts %0 : index to i32
  return %1 : i32
}
