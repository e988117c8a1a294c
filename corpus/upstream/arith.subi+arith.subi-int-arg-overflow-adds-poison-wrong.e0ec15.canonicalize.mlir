// foldcheck-case: 1
// pipeline: canonicalize
// signature: arith.subi+arith.subi-int-arg-overflow-adds-poison-wrong
// cause: pattern:SubIRHSSubConstantLHS
// condition: needs arith.subi, arith.subi, index or integer operands and the overflow flag
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.subi (i32, i32) -> i32
// detail:   ops       arith.subi, arith.subi
// detail:   inputs    %arg0 = 5
// detail:   operands  -5, -2147483648
// detail:   expected  2147483643 (0x7FFFFFFB)   MLIR arith.subi: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   SubIRHSSubConstantLHS
// output: func.func @f(%arg0: i32 {foldcheck.input = 5 : i32}) -> i32 {
// output:   %c-2147483648_i32 = arith.constant -2147483648 : i32
// output:   %0 = arith.subi %c-2147483648_i32, %arg0 overflow<nsw> : i32
// output:   return %0 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 5 : i32}) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %c-2147483648_i32 = arith.constant -2147483648 : i32
  %0 = arith.subi %c0_i32, %arg0 overflow<nsw> : i32
  %1 = arith.subi %0, %c-2147483648_i32 overflow<nsw> : i32
  return %1 : i32
}
