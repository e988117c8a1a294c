// foldcheck-case: 1
// pipeline: canonicalize
// signature: arith.subi+arith.subi-bool-arg-overflow-adds-poison-wrong
// cause: pattern:SubILHSSubConstantRHS
// condition: needs arith.subi, arith.subi, i1 or index or integer operands and the overflow flag
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.subi (i1, i1) -> i1
// detail:   ops       arith.subi, arith.subi
// detail:   inputs    %arg0 = true
// detail:   operands  true, false
// detail:   expected  true (0x1)   MLIR arith.subi: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   SubILHSSubConstantRHS
// output: func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
// output:   %false = arith.constant false
// output:   %0 = arith.subi %false, %arg0 overflow<nuw> : i1
// output:   return %0 : i1
// output: }
func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
  %true = arith.constant true
  %0 = arith.subi %arg0, %true overflow<nuw> : i1
  %1 = arith.subi %true, %0 overflow<nuw> : i1
  return %1 : i1
}
