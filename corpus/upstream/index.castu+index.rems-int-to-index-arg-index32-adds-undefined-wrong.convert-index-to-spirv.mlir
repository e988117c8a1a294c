// foldcheck-case: 1
// pipeline: convert-index-to-spirv
// signature: index.castu+index.rems-int-to-index-arg-index32-adds-undefined-wrong
// cause: pass:convert-index-to-spirv
// condition: needs index.casts or index.castu, index.ceildivs or index.floordivs or index.rems and i32 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of index.rems (index, index) -> index
// detail:   ops       index.castu, index.rems
// detail:   index     32 bits
// detail:   inputs    %arg0 = -2147483648
// detail:   expected  0   MLIR index.rems: results are exact
// detail:   folded    undefined: signed division overflows, in spirv.SRem
// detail:   pattern   ConvertIndexCast<mlir::index::CastUOp, mlir::spirv::UConvertOp>, ConvertIndexConstantOpPattern, mlir::spirv::ElementwiseOpPattern<mlir::index::RemSOp, mlir::spirv::SRemOp>
// output: func.func @f(%arg0: i32 {foldcheck.input = -2147483648 : i32}) -> index {
// output:   %cst-1_i32 = spirv.Constant -1 : i32
// output:   %0 = spirv.SRem %arg0, %cst-1_i32 : i32
// output:   %1 = builtin.unrealized_conversion_cast %0 : i32 to index
// output:   return %1 : index
// output: }
func.func @f(%arg0: i32 {foldcheck.input = -2147483648 : i32}) -> index {
  %0 = index.castu %arg0 : i32 to index
  %idx-1 = index.constant -1
  %1 = index.rems %0, %idx-1
  return %1 : index
}
