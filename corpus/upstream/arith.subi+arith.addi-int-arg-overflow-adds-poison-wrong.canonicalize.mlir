// foldcheck-case: 1
// pipeline: canonicalize
// signature: arith.subi+arith.addi-int-arg-overflow-adds-poison-wrong
// cause: pattern:AddISubConstantRHS
// condition: needs arith.addi, arith.subi, index or integer operands and the overflow flag
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.addi (i32, i32) -> i32
// detail:   ops       arith.subi, arith.addi
// detail:   inputs    %arg0 = -1
// detail:   operands  -3, 1
// detail:   expected  -2 (0xFFFFFFFE)   MLIR arith.addi: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   AddISubConstantRHS
// output: func.func @f(%arg0: i32 {foldcheck.input = -1 : i32}) -> i32 {
// output:   %c-1_i32 = arith.constant -1 : i32
// output:   %0 = arith.addi %arg0, %c-1_i32 overflow<nuw> : i32
// output:   return %0 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = -1 : i32}) -> i32 {
  %c2_i32 = arith.constant 2 : i32
  %c1_i32 = arith.constant 1 : i32
  %0 = arith.subi %arg0, %c2_i32 overflow<nuw> : i32
  %1 = arith.addi %0, %c1_i32 overflow<nuw> : i32
  return %1 : i32
}
