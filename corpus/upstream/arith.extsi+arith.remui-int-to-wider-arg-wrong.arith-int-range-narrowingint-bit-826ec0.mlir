// foldcheck-case: 1
// title: An unsigned remainder of sign-extended values is narrowed
// dialect: arith
// where: `NarrowElementwise`
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// signature: arith.extsi+arith.remui-int-to-wider-arg-wrong
// cause: pattern:NarrowElementwise
// condition: needs arith.remui and i16 or i32 or i48 or i64 or index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.remui (i32, i32) -> i32
// detail:   ops       arith.extsi, arith.remui
// detail:   inputs    %arg0 = -1
// detail:   operands  -1, 11
// detail:   expected  3 (0x00000003)   MLIR arith.remui: results are exact
// detail:   folded    2 (0x00000002)   1 of 1 elements differ
// detail:   pattern   NarrowElementwise
// output: func.func @f(%arg0: i8 {foldcheck.input = -1 : i8}) -> i32 {
// output:   %c11_i8 = arith.constant 11 : i8
// output:   %0 = arith.remui %arg0, %c11_i8 : i8
// output:   %1 = arith.extsi %0 : i8 to i32
// output:   return %1 : i32
// output: }
func.func @f(%arg0: i8 {foldcheck.input = -1 : i8}) -> i32 {
  %0 = arith.extsi %arg0 : i8 to i32
  %c11_i32 = arith.constant 11 : i32
  %1 = arith.remui %0, %c11_i32 : i32
  return %1 : i32
}
