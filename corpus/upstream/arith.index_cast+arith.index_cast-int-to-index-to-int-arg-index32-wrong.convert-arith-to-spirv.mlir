// foldcheck-case: 1
// title: The lowering of `index_cast` to `i1` tests for zero, and does not truncate
// dialect: arith
// where: The pass
// pipeline: convert-arith-to-spirv
// signature: arith.index_cast+arith.index_cast-int-to-index-to-int-arg-index32-wrong
// cause: pass:convert-arith-to-spirv
// condition: needs arith.index_cast
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.index_cast (index) -> i1
// detail:   ops       arith.index_cast, arith.index_cast
// detail:   index     32 bits
// detail:   inputs    %arg0 = 2
// detail:   operands  2
// detail:   expected  false (0x0)   MLIR arith.index_cast: results are exact
// detail:   folded    true (0x1)   1 of 1 elements differ
// detail:   pattern   TypeCastingOpPattern<mlir::arith::IndexCastOp, mlir::spirv::SConvertOp>, IndexCastIndexI1Pattern
// output: func.func @f(%arg0: i32 {foldcheck.input = 2 : i32}) -> i1 {
// output:   %cst0_i32 = spirv.Constant 0 : i32
// output:   %0 = spirv.INotEqual %cst0_i32, %arg0 : i32
// output:   return %0 : i1
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 2 : i32}) -> i1 {
  %0 = arith.index_cast %arg0 : i32 to index
  %1 = arith.index_cast %0 : index to i1
  return %1 : i1
}
