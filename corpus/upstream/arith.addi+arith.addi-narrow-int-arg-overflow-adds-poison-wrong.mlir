// foldcheck-case: 1
// title: Reassociating `addi` and `subi` keeps their overflow flags
// dialect: arith
// where: `AddIAddConstant` and its siblings
// pipeline: canonicalize
// signature: arith.addi+arith.addi-narrow-int-arg-overflow-adds-poison-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.addi (i8, i8) -> i8
// detail:   ops       arith.addi, arith.addi
// detail:   inputs    %arg0 = -64
// detail:   operands  26, 70
// detail:   expected  96 (0x60)   MLIR arith.addi: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   AddIAddConstant
// output: func.func @f(%arg0: i8 {foldcheck.input = -64 : i8}) -> i8 {
// output:   %c-96_i8 = arith.constant -96 : i8
// output:   %0 = arith.addi %arg0, %c-96_i8 overflow<nsw> : i8
// output:   return %0 : i8
// output: }
func.func @f(%arg0: i8 {foldcheck.input = -64 : i8}) -> i8 {
  %c90_i8 = arith.constant 90 : i8
  %c70_i8 = arith.constant 70 : i8
  %0 = arith.addi %arg0, %c90_i8 overflow<nsw> : i8
  %1 = arith.addi %0, %c70_i8 overflow<nsw> : i8
  return %1 : i8
}
