// foldcheck-case: 1
// title: A masked `reduction` of one lane forgets its mask
// dialect: vector
// where: `ElideSingleElementReduction`
// arguable: Nothing says what it gives without a lane or an accumulator. The oracle gives the neutral element.
// pipeline: canonicalize
// signature: vector.mask+vector.reduction-bool-to-float-arg-wrong
// cause: pattern:ElideSingleElementReduction
// condition: needs vector.mask and vector.reduction
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.mask (i1) -> f32
// detail:   ops       vector.mask, vector.reduction
// detail:   inputs    %arg0 = [false], %arg1 = [1.0]
// detail:   operands  [false]
// detail:   expected  0.0 (0x00000000)   MLIR vector.mask: results are exact
// detail:   folded    1.0 (0x3F800000)   1 of 1 elements differ
// detail:   pattern   ElideSingleElementReduction
// output: func.func @f(%arg0: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}, %arg1: vector<1xf32> {foldcheck.input = dense<1.000000e+00> : vector<1xf32>}) -> f32 {
// output:   %0 = vector.extract %arg1[0] : f32 from vector<1xf32>
// output:   return %0 : f32
// output: }
func.func @f(%arg0: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}, %arg1: vector<1xf32> {foldcheck.input = dense<1.000000e+00> : vector<1xf32>}) -> f32 {
  %0 = vector.mask %arg0 { vector.reduction <add>, %arg1 : vector<1xf32> into f32 } : vector<1xi1> -> f32
  return %0 : f32
}
