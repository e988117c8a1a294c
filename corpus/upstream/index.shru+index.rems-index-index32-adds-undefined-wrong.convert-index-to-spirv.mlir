// foldcheck-case: 1
// title: `rems` of poison by -1 becomes a `spirv.SRem`, which is undefined
// dialect: index
// where: The pass
// arguable: Poison stands for any number here, the minimum too.
// pipeline: convert-index-to-spirv
// signature: index.shru+index.rems-index-index32-adds-undefined-wrong
// cause: pass:convert-index-to-spirv
// condition: needs index.rems and index.shl or index.shrs or index.shru
// verdict: wrong
// scope: spec
// headline: wrong fold of index.rems (index, index) -> index
// detail:   ops       index.shru, index.rems
// detail:   index     32 bits
// detail:   expected  poison   MLIR index.rems: results are exact
// detail:   folded    undefined: a dividend over -1 is poison, in spirv.SRem
// detail:   pattern   ConvertIndexConstantOpPattern, mlir::spirv::ElementwiseOpPattern<mlir::index::ShrUOp, mlir::spirv::ShiftRightLogicalOp>, mlir::spirv::ElementwiseOpPattern<mlir::index::RemSOp, mlir::spirv::SRemOp>
func.func @f() -> index {
  %idx0 = index.constant 0
  %idx62 = index.constant 62
  %0 = index.shru %idx0, %idx62
  %idx-1 = index.constant -1
  %1 = index.rems %0, %idx-1
  return %1 : index
}
