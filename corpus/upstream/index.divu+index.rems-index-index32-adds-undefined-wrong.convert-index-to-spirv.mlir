// foldcheck-case: 1
// pipeline: convert-index-to-spirv
// signature: index.divu+index.rems-index-index32-adds-undefined-wrong
// cause: pass:convert-index-to-spirv
// condition: needs index.rems
// verdict: wrong
// scope: spec
// headline: wrong fold of index.rems (index, index) -> index
// detail:   ops       index.divu, index.rems
// detail:   index     32 bits
// detail:   expected  0   MLIR index.rems: results are exact
// detail:   folded    undefined: signed division overflows, in spirv.SRem
// detail:   pattern   ConvertIndexConstantOpPattern, mlir::spirv::ElementwiseOpPattern<mlir::index::DivUOp, mlir::spirv::UDivOp>, mlir::spirv::ElementwiseOpPattern<mlir::index::RemSOp, mlir::spirv::SRemOp>
// output: func.func @f() -> index {
// output:   %cst-2147483648_i32 = spirv.Constant -2147483648 : i32
// output:   %cst1_i32 = spirv.Constant 1 : i32
// output:   %cst-1_i32 = spirv.Constant -1 : i32
// output:   %0 = spirv.UDiv %cst-2147483648_i32, %cst1_i32 : i32
// output:   %1 = spirv.SRem %0, %cst-1_i32 : i32
// output:   %2 = builtin.unrealized_conversion_cast %1 : i32 to index
// output:   return %2 : index
// output: }
func.func @f() -> index {
  %idx2147483648 = index.constant 2147483648
  %idx-1995094634925129727 = index.constant -1995094634925129727
  %idx-1 = index.constant -1
  %0 = index.divu %idx2147483648, %idx-1995094634925129727
  %1 = index.rems %0, %idx-1
  return %1 : index
}
