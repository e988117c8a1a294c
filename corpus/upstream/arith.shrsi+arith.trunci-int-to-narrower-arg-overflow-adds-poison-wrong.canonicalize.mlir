// foldcheck-case: 1
// pipeline: canonicalize
// signature: arith.shrsi+arith.trunci-int-to-narrower-arg-overflow-adds-poison-wrong
// cause: pattern:TruncIShrSIToTrunciShrUI
// condition: needs arith.shrsi, arith.trunci, i64 operands and the overflow flag
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.trunci (i64) -> i32
// detail:   ops       arith.shrsi, arith.trunci
// detail:   inputs    %arg0 = -1
// detail:   operands  -1
// detail:   expected  -1 (0xFFFFFFFF)   MLIR arith.trunci: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   TruncIShrSIToTrunciShrUI
// output: func.func @f(%arg0: i64 {foldcheck.input = -1 : i64}) -> i32 {
// output:   %c32_i64 = arith.constant 32 : i64
// output:   %0 = arith.shrui %arg0, %c32_i64 : i64
// output:   %1 = arith.trunci %0 overflow<nsw> : i64 to i32
// output:   return %1 : i32
// output: }
func.func @f(%arg0: i64 {foldcheck.input = -1 : i64}) -> i32 {
  %c32_i64 = arith.constant 32 : i64
  %0 = arith.shrsi %arg0, %c32_i64 : i64
  %1 = arith.trunci %0 overflow<nsw> : i64 to i32
  return %1 : i32
}
