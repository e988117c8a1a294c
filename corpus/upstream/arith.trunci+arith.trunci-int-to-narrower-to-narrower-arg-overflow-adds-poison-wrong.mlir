// foldcheck-case: 1
// title: Merging two `trunci` keeps the flag of the second
// dialect: arith
// where: `TruncIOp::fold`
// pipeline: canonicalize
// signature: arith.trunci+arith.trunci-int-to-narrower-to-narrower-arg-overflow-adds-poison-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.trunci (i8) -> i1
// detail:   ops       arith.trunci, arith.trunci
// detail:   inputs    %arg0 = 255
// detail:   operands  -1
// detail:   expected  true (0x1)   MLIR arith.trunci: results are exact
// detail:   folded    poison   1 of 1 elements differ
// output: func.func @f(%arg0: i32 {foldcheck.input = 255 : i32}) -> i1 {
// output:   %0 = arith.trunci %arg0 overflow<nsw> : i32 to i1
// output:   return %0 : i1
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 255 : i32}) -> i1 {
  %0 = arith.trunci %arg0 : i32 to i8
  %1 = arith.trunci %0 overflow<nsw> : i8 to i1
  return %1 : i1
}
