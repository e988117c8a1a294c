// foldcheck-case: 1
// pipeline: canonicalize
// signature: arith.subi+arith.addi-narrow-int-arg-overflow-adds-poison-wrong
// cause: pattern:AddISubConstantLHS
// condition: needs arith.addi, arith.subi, i1 or index or integer operands and the overflow flag
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.addi (i16, i16) -> i16
// detail:   ops       arith.subi, arith.addi
// detail:   inputs    %arg0 = -32768
// detail:   operands  -5, 2
// detail:   expected  -3 (0xFFFD)   MLIR arith.addi: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   AddISubConstantLHS
// output: func.func @f(%arg0: i16 {foldcheck.input = -32768 : i16}) -> i16 {
// output:   %c32765_i16 = arith.constant 32765 : i16
// output:   %0 = arith.subi %c32765_i16, %arg0 overflow<nuw> : i16
// output:   return %0 : i16
// output: }
func.func @f(%arg0: i16 {foldcheck.input = -32768 : i16}) -> i16 {
  %c-32766_i16 = arith.constant -32766 : i16
  %0 = arith.subi %c-32766_i16, %arg0 overflow<nuw> : i16
  %c-5_i16 = arith.constant -5 : i16
  %1 = arith.addi %c-5_i16, %0 overflow<nuw> : i16
  return %1 : i16
}
