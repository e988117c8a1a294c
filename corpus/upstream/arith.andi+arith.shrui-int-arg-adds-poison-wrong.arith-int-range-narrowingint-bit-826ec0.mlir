// foldcheck-case: 1
// title: A shift is narrowed to a width that its amount reaches
// dialect: arith
// where: `NarrowElementwise`
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// signature: arith.andi+arith.shrui-int-arg-adds-poison-wrong
// cause: pattern:NarrowElementwise
// condition: needs arith.shli or arith.shrsi or arith.shrui and i16 or i32 or i48 or i64 or index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.shrui (i32, i32) -> i32
// detail:   ops       arith.andi, arith.shrui
// detail:   inputs    %arg0 = 0
// detail:   operands  0, 8
// detail:   expected  0 (0x00000000)   MLIR arith.shrui: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   NarrowElementwise
// output: func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}) -> i32 {
// output:   %c0_i8 = arith.constant 0 : i8
// output:   %c8_i8 = arith.constant 8 : i8
// output:   %0 = arith.shrui %c0_i8, %c8_i8 : i8
// output:   %1 = arith.extui %0 : i8 to i32
// output:   return %1 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %0 = arith.andi %arg0, %c0_i32 : i32
  %c8_i32 = arith.constant 8 : i32
  %1 = arith.shrui %0, %c8_i32 : i32
  return %1 : i32
}
