// foldcheck-case: 1
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// signature: arith.subi+arith.floordivsi-overflow-crash
// cause: pass:arith-int-range-narrowing
// condition: breaks down on arith.ceildivsi or arith.divsi or arith.floordivsi, arith.subi and the overflow flag
// verdict: crash
// scope: spec
// headline: crash on arith.floordivsi (i32, i32) -> i32
// detail:   ops       arith.subi, arith.floordivsi
// detail:   cause     the subject was killed by signal 8 (Floating point exception)
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %c1_i32 = arith.constant 1 : i32
  %0 = arith.subi %c0_i32, %c1_i32 overflow<nuw> : i32
  %1 = arith.floordivsi %arg0, %0 : i32
  return %1 : i32
}
