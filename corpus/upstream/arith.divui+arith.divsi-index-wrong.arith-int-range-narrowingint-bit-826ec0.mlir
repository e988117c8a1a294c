// foldcheck-case: 1
// title: A signed division, minimum or maximum is narrowed by the unsigned range of its operands
// dialect: arith
// where: `NarrowElementwise`
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// signature: arith.divui+arith.divsi-index-wrong
// cause: pattern:NarrowElementwise
// condition: needs arith.ceildivsi or arith.divsi or arith.floordivsi or arith.maxsi or arith.minsi and i16 or i32 or i48 or i64 or index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.divsi (index, index) -> index
// detail:   ops       arith.divui, arith.divsi
// detail:   operands  128, 64
// detail:   expected  2 (0x0000000000000002)   MLIR arith.divsi: results are exact
// detail:   folded    254 (0x00000000000000FE)   1 of 1 elements differ
// detail:   pattern   NarrowElementwise
// output: func.func @f() -> index {
// output:   %c254 = arith.constant 254 : index
// output:   return %c254 : index
// output: }
func.func @f() -> index {
  %c128 = arith.constant 128 : index
  %c2 = arith.constant 2 : index
  %0 = arith.divui %c128, %c2 : index
  %1 = arith.divsi %c128, %0 : index
  return %1 : index
}
