// foldcheck-case: 1
// pipeline: canonicalize
// signature: arith.addi+arith.subi-int-arg-overflow-adds-poison-wrong
// cause: pattern:SubILHSAddConstant
// condition: needs arith.addi, arith.subi, index or integer operands and the overflow flag
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.subi (i32, i32) -> i32
// detail:   ops       arith.addi, arith.subi
// detail:   inputs    %arg0 = 63
// detail:   operands  0, -2147483585
// detail:   expected  2147483585 (0x7FFFFFC1)   MLIR arith.subi: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   SubILHSAddConstant
// output: func.func @f(%arg0: i32 {foldcheck.input = 63 : i32}) -> i32 {
// output:   %c-2147483648_i32 = arith.constant -2147483648 : i32
// output:   %0 = arith.subi %c-2147483648_i32, %arg0 overflow<nsw> : i32
// output:   return %0 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 63 : i32}) -> i32 {
  %c-2147483648_i32 = arith.constant -2147483648 : i32
  %c0_i32 = arith.constant 0 : i32
  %0 = arith.addi %arg0, %c-2147483648_i32 overflow<nsw> : i32
  %1 = arith.subi %c0_i32, %0 overflow<nsw> : i32
  return %1 : i32
}
