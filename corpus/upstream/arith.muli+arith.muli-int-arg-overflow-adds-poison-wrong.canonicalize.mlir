// foldcheck-case: 1
// title: Reassociating `muli` keeps its overflow flag, though the constants overflow
// dialect: arith
// where: `MulIMulIConstant`
// pipeline: canonicalize
// signature: arith.muli+arith.muli-int-arg-overflow-adds-poison-wrong
// cause: pattern:MulIMulIConstant
// condition: needs arith.muli, arith.muli, index or integer operands and the overflow flag
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.muli (i32, i32) -> i32
// detail:   ops       arith.muli, arith.muli
// detail:   inputs    %arg0 = -1
// detail:   operands  1, -2147483648
// detail:   expected  -2147483648 (0x80000000)   MLIR arith.muli: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   MulIMulIConstant
// output: func.func @f(%arg0: i32 {foldcheck.input = -1 : i32}) -> i32 {
// output:   %c-2147483648_i32 = arith.constant -2147483648 : i32
// output:   %0 = arith.muli %arg0, %c-2147483648_i32 overflow<nsw> : i32
// output:   return %0 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = -1 : i32}) -> i32 {
  %c-1_i32 = arith.constant -1 : i32
  %c-2147483648_i32 = arith.constant -2147483648 : i32
  %0 = arith.muli %c-1_i32, %arg0 overflow<nsw> : i32
  %1 = arith.muli %0, %c-2147483648_i32 overflow<nsw> : i32
  return %1 : i32
}
