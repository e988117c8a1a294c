// foldcheck-case: 1
// pipeline: arith-emulate-unsupported-floats{source-types=bf16}
// signature: vector.contract-narrow-float-arg-zero-sign-wrong
// cause: pattern:EmulateFloatPattern
// condition: needs vector.contract and bf16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.contract (bf16, bf16, bf16) -> bf16
// detail:   inputs    %arg0 = [[[9e-41]]], %arg1 = [[[[1.5]]]], %arg2 = [[-2e-40]]
// detail:   operands  [0, 0]: [[[9e-41]]], [[[[1.5]]]], [[-2e-40]]
// detail:   expected  0.0 (0x0000)   MLIR vector.contract: terms are combined in any order, but for a plain vector.reduction
// detail:   folded    -0.0 (0x8000)   1 of 1 elements differ
// detail:   pattern   EmulateFloatPattern
// output: #map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
// output: #map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3, d1)>
// output: #map2 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
// output: module {
// output:   func.func @f(%arg0: vector<1x1x1xbf16> {foldcheck.input = dense<9.183550e-41> : vector<1x1x1xbf16>}, %arg1: vector<1x1x1x1xbf16> {foldcheck.input = dense<1.500000e+00> : vector<1x1x1x1xbf16>}, %arg2: vector<1x1xbf16> {foldcheck.input = dense<-1.836710e-40> : vector<1x1xbf16>}) -> vector<1x1xbf16> {
// output:     %0 = arith.extf %arg2 fastmath<contract> : vector<1x1xbf16> to vector<1x1xf32>
// output:     %1 = arith.extf %arg1 fastmath<contract> : vector<1x1x1x1xbf16> to vector<1x1x1x1xf32>
// output:     %2 = arith.extf %arg0 fastmath<contract> : vector<1x1x1xbf16> to vector<1x1x1xf32>
// output:     %3 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction", "parallel", "parallel"], kind = #vector.kind<add>} %2, %1, %0 : vector<1x1x1xf32>, vector<1x1x1x1xf32> into vector<1x1xf32>
// output:     %4 = arith.truncf %3 fastmath<contract> : vector<1x1xf32> to vector<1x1xbf16>
// output:     return %4 : vector<1x1xbf16>
// output:   }
// output: }
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3, d1)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
module {
  func.func @f(%arg0: vector<1x1x1xbf16> {foldcheck.input = dense<9.183550e-41> : vector<1x1x1xbf16>}, %arg1: vector<1x1x1x1xbf16> {foldcheck.input = dense<1.500000e+00> : vector<1x1x1x1xbf16>}, %arg2: vector<1x1xbf16> {foldcheck.input = dense<-1.836710e-40> : vector<1x1xbf16>}) -> vector<1x1xbf16> {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction", "parallel", "parallel"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<1x1x1xbf16>, vector<1x1x1x1xbf16> into vector<1x1xbf16>
    return %0 : vector<1x1xbf16>
  }
}
