// foldcheck-case: 1
// title: The range of a division by a result that always overflows
// dialect: arith
// where: `inferCeilDivS`
// pipeline: int-range-optimizations
// signature: arith.subi+arith.ceildivsi-overflow-crash
// verdict: crash
// scope: spec
// headline: crash on arith.ceildivsi (i32, i32) -> i32
// detail:   ops       arith.subi, arith.ceildivsi
// detail:   cause     the subject was killed by signal 8 (Floating point exception)
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}) -> i32 {
  %c2_i32 = arith.constant 2 : i32
  %c0_i32 = arith.constant 0 : i32
  %0 = arith.subi %c0_i32, %c2_i32 overflow<nuw> : i32
  %1 = arith.ceildivsi %arg0, %0 : i32
  return %1 : i32
}
