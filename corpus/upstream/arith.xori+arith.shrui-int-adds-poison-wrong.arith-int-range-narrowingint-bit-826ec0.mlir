// foldcheck-case: 1
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// signature: arith.xori+arith.shrui-int-adds-poison-wrong
// cause: pattern:NarrowElementwise
// condition: needs arith.shli or arith.shrsi or arith.shrui, i16 or i32 or i48 or i64 or index operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.shrui (i32, i32) -> i32
// detail:   ops       arith.xori, arith.shrui
// detail:   operands  0, 15
// detail:   expected  0 (0x00000000)   MLIR arith.shrui: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   NarrowElementwise
func.func @f() -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %0 = arith.xori %c0_i32, %c0_i32 : i32
  %c15_i32 = arith.constant 15 : i32
  %1 = arith.shrui %0, %c15_i32 : i32
  return %1 : i32
}
