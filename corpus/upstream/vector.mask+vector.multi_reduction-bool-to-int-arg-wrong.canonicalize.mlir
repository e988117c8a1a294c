// foldcheck-case: 1
// title: A masked `multi_reduction` of unit axes takes the lane that is off, not the accumulator
// dialect: vector
// where: `ElideUnitDimsInMultiDimReduction`
// pipeline: canonicalize
// signature: vector.mask+vector.multi_reduction-bool-to-int-arg-wrong
// cause: pattern:ElideUnitDimsInMultiDimReduction
// condition: needs vector.mask and vector.multi_reduction
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.mask (i1) -> i32
// detail:   ops       vector.mask, vector.multi_reduction
// detail:   inputs    %arg0 = [0], %arg1 = [false], %arg2 = 1
// detail:   operands  [false]
// detail:   expected  1 (0x00000001)   MLIR vector.mask: results are exact
// detail:   folded    0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   ElideUnitDimsInMultiDimReduction
// output: func.func @f(%arg0: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}, %arg1: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}, %arg2: i32 {foldcheck.input = 1 : i32}) -> i32 {
// output:   %0 = vector.extract %arg1[0] : i1 from vector<1xi1>
// output:   %1 = vector.extract %arg0[0] : i32 from vector<1xi32>
// output:   %2 = arith.addi %arg2, %1 : i32
// output:   %3 = arith.select %0, %2, %1 : i32
// output:   return %3 : i32
// output: }
func.func @f(%arg0: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}, %arg1: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}, %arg2: i32 {foldcheck.input = 1 : i32}) -> i32 {
  %0 = vector.mask %arg1 { vector.multi_reduction <add>, %arg0, %arg2 [0] : vector<1xi32> to i32 } : vector<1xi1> -> i32
  return %0 : i32
}
