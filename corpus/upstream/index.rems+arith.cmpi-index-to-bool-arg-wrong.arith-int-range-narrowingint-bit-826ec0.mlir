// foldcheck-case: 1
// title: A signed comparison is narrowed by the unsigned range of its operands
// dialect: arith
// where: `NarrowCmpI`
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// signature: index.rems+arith.cmpi-index-to-bool-arg-wrong
// cause: pattern:NarrowCmpI
// condition: needs arith.cmpi and i16 or i32 or i48 or i64 or index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.cmpi (index, index) -> i1
// detail:   ops       index.rems, arith.cmpi
// detail:   inputs    %arg0 = 0
// detail:   operands  0, 255
// detail:   expected  true (0x1)   MLIR arith.cmpi: results are exact
// detail:   folded    false (0x0)   1 of 1 elements differ
// detail:   pattern   NarrowCmpI
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> i1 {
// output:   %c-1_i8 = arith.constant -1 : i8
// output:   %idx1 = index.constant 1
// output:   %0 = index.rems %arg0, %idx1
// output:   %1 = arith.index_castui %0 : index to i8
// output:   %2 = arith.cmpi sle, %1, %c-1_i8 : i8
// output:   return %2 : i1
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> i1 {
  %idx1 = index.constant 1
  %c255 = arith.constant 255 : index
  %0 = index.rems %arg0, %idx1
  %1 = arith.cmpi sle, %0, %c255 : index
  return %1 : i1
}
