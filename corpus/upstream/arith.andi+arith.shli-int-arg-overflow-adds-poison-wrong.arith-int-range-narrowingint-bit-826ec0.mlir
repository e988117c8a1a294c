// foldcheck-case: 1
// title: Narrowing keeps an overflow flag that holds only in the wide type
// dialect: arith
// where: `NarrowElementwise`
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// signature: arith.andi+arith.shli-int-arg-overflow-adds-poison-wrong
// cause: pattern:NarrowElementwise
// condition: needs arith.shli, i16 or i32 or i48 or i64 or index operands and the overflow flag
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.shli (i32, i32) -> i32
// detail:   ops       arith.andi, arith.shli
// detail:   inputs    %arg0 = -1
// detail:   operands  5, 5
// detail:   expected  160 (0x000000A0)   MLIR arith.shli: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   NarrowElementwise
// output: func.func @f(%arg0: i32 {foldcheck.input = -1 : i32}) -> i32 {
// output:   %c5_i32 = arith.constant 5 : i32
// output:   %0 = arith.andi %arg0, %c5_i32 : i32
// output:   %1 = arith.trunci %0 : i32 to i8
// output:   %2 = arith.shli %1, %1 overflow<nsw> : i8
// output:   %3 = arith.extui %2 : i8 to i32
// output:   return %3 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = -1 : i32}) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %0 = arith.andi %c5_i32, %arg0 : i32
  %1 = arith.shli %0, %0 overflow<nsw> : i32
  return %1 : i32
}
