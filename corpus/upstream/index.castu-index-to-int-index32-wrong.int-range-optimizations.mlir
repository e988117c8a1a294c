// foldcheck-case: 1
// title: The range of a cast from `index` holds only at 64 bits
// dialect: index
// where: `CastUOp::inferResultRanges` and its twin
// arguable: The dialect promises both widths for its folds, and is silent on its ranges.
// pipeline: int-range-optimizations
// signature: index.castu-index-to-int-index32-wrong
// cause: pattern:MaterializeKnownConstantValues
// condition: needs index.castu, index operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of index.castu (index) -> i64
// detail:   index     32 bits
// detail:   operands  -1
// detail:   expected  4294967295 (0x00000000FFFFFFFF)   MLIR index.castu: results are exact
// detail:   folded    -1 (0xFFFFFFFFFFFFFFFF)   1 of 1 elements differ
// detail:   pattern   MaterializeKnownConstantValues
// output: func.func @f() -> i64 {
// output:   %c-1_i64 = arith.constant -1 : i64
// output:   return %c-1_i64 : i64
// output: }
func.func @f() -> i64 {
  %idx-1 = index.constant -1
  %0 = index.castu %idx-1 : index to i64
  return %0 : i64
}
