// foldcheck-case: 1
// title: `shrsi` becomes `shrui` under a `trunci` that keeps its flag
// dialect: arith
// where: `TruncIShrSIToTrunciShrUI`
// pipeline: canonicalize
// signature: arith.shrsi+arith.trunci-int-to-narrower-arg-overflow-adds-poison-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.trunci (i8) -> i7
// detail:   ops       arith.shrsi, arith.trunci
// detail:   inputs    %arg0 = -8
// detail:   operands  -4
// detail:   expected  -4 (0x7C)   MLIR arith.trunci: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   TruncIShrSIToTrunciShrUI
// output: func.func @f(%arg0: i8 {foldcheck.input = -8 : i8}) -> i7 {
// output:   %c1_i8 = arith.constant 1 : i8
// output:   %0 = arith.shrui %arg0, %c1_i8 : i8
// output:   %1 = arith.trunci %0 overflow<nsw> : i8 to i7
// output:   return %1 : i7
// output: }
func.func @f(%arg0: i8 {foldcheck.input = -8 : i8}) -> i7 {
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.shrsi %arg0, %c1_i8 : i8
  %1 = arith.trunci %0 overflow<nsw> : i8 to i7
  return %1 : i7
}
