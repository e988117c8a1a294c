// foldcheck-case: 1
// pipeline: canonicalize
// signature: arith.subi+arith.subi-int-arg-overflow-adds-poison-wrong
// cause: pattern:SubILHSSubConstantLHS
// condition: needs arith.subi, arith.subi, index or integer operands and the overflow flag
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.subi (i32, i32) -> i32
// detail:   ops       arith.subi, arith.subi
// detail:   inputs    %arg0 = 11
// detail:   operands  -19, -20
// detail:   expected  1 (0x00000001)   MLIR arith.subi: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   SubILHSSubConstantLHS
// output: func.func @f(%arg0: i32 {foldcheck.input = 11 : i32}) -> i32 {
// output:   %c-10_i32 = arith.constant -10 : i32
// output:   %0 = arith.addi %arg0, %c-10_i32 overflow<nuw> : i32
// output:   return %0 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 11 : i32}) -> i32 {
  %c-9_i32 = arith.constant -9 : i32
  %c-19_i32 = arith.constant -19 : i32
  %0 = arith.subi %c-9_i32, %arg0 overflow<nuw> : i32
  %1 = arith.subi %c-19_i32, %0 overflow<nuw> : i32
  return %1 : i32
}
