// foldcheck-case: 1
// pipeline: convert-index-to-spirv
// signature: index.add+index.floordivs+index.ceildivu-index-index32-adds-undefined-wrong
// cause: pass:convert-index-to-spirv
// condition: needs index.add or index.shl and index.floordivs
// verdict: wrong
// scope: spec
// headline: wrong fold of index.ceildivu (index, index) -> index
// detail:   ops       index.add, index.floordivs, index.ceildivu
// detail:   index     32 bits
// detail:   expected  0   MLIR index.ceildivu: results are exact
// detail:   folded    undefined: division by zero, in spirv.UDiv
// detail:   pattern   ConvertIndexConstantOpPattern, ConvertIndexFloorDivSPattern, ConvertIndexCeilDivUPattern
// output: func.func @f() -> index {
// output:   %cst1_i32 = spirv.Constant 1 : i32
// output:   %cst2_i32 = spirv.Constant 2 : i32
// output:   %cst2_i32_0 = spirv.Constant 2 : i32
// output:   %cst0_i32 = spirv.Constant 0 : i32
// output:   %cst0_i32_1 = spirv.Constant 0 : i32
// output:   %cst1_i32_2 = spirv.Constant 1 : i32
// output:   %cst-1_i32 = spirv.Constant -1 : i32
// output:   %0 = spirv.SLessThan %cst2_i32_0, %cst0_i32_1 : i32
// output:   %1 = spirv.Select %0, %cst1_i32_2, %cst-1_i32 : i1, i32
// output:   %2 = spirv.ISub %1, %cst2_i32 : i32
// output:   %3 = spirv.SDiv %2, %cst2_i32_0 : i32
// output:   %4 = spirv.ISub %cst-1_i32, %3 : i32
// output:   %5 = spirv.SDiv %cst2_i32, %cst2_i32_0 : i32
// output:   %6 = spirv.SLessThan %cst2_i32, %cst0_i32_1 : i32
// output:   %7 = spirv.LogicalNotEqual %6, %0 : i1
// output:   %8 = spirv.INotEqual %cst2_i32, %cst0_i32_1 : i32
// output:   %9 = spirv.LogicalAnd %7, %8 : i1
// output:   %10 = spirv.Select %9, %5, %4 : i1, i32
// output:   %cst0_i32_3 = spirv.Constant 0 : i32
// output:   %cst1_i32_4 = spirv.Constant 1 : i32
// output:   %11 = spirv.ISub %cst0_i32, %cst1_i32_4 : i32
// output:   %12 = spirv.UDiv %11, %10 : i32
// output:   %13 = spirv.IAdd %12, %cst1_i32_4 : i32
// output:   %14 = spirv.IEqual %cst0_i32, %cst0_i32_3 : i32
// output:   %15 = spirv.Select %14, %cst0_i32_3, %13 : i1, i32
// output:   %16 = builtin.unrealized_conversion_cast %15 : i32 to index
// output:   return %16 : index
// output: }
func.func @f() -> index {
  %idx1 = index.constant 1
  %idx2 = index.constant 2
  %0 = index.add %idx1, %idx1
  %idx0 = index.constant 0
  %1 = index.floordivs %idx2, %0
  %2 = index.ceildivu %idx0, %1
  return %2 : index
}
