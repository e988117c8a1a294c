// foldcheck-case: 1
// title: The lowering of a masked `gather` drops the gather's own mask
// dialect: vector
// where: `MaskedGatherOpPattern`
// pipeline: func.func(lower-vector-mask)
// signature: vector.gather+vector.mask-float-arg-adds-undefined-wrong
// cause: pattern:MaskedGatherOpPattern
// condition: needs vector.gather and vector.mask
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.mask (i1) -> f32
// detail:   ops       vector.gather, vector.mask
// detail:   inputs    %arg0 = [0.0], %arg1 = 0, %arg2 = [1], %arg3 = [true], %arg4 = [false], %arg5 = [0.0]
// detail:   expected  [0.0]   MLIR vector.mask: results are exact
// detail:   folded    undefined: an index is out of bounds, in vector.gather
// detail:   pattern   MaskedGatherOpPattern
func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: vector<1xindex> {foldcheck.input = dense<1> : vector<1xindex>}, %arg3: vector<1xi1> {foldcheck.input = dense<true> : vector<1xi1>}, %arg4: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}, %arg5: vector<1xf32> {foldcheck.input = dense<0.000000e+00> : vector<1xf32>}) -> vector<1xf32> {
  %0 = vector.mask %arg3 { vector.gather %arg0[%arg1] [%arg2], %arg4, %arg5 : tensor<1xf32>, vector<1xindex>, vector<1xi1>, vector<1xf32> into vector<1xf32> } : vector<1xi1> -> vector<1xf32>
  return %0 : vector<1xf32>
}
