// foldcheck-case: 1
// pipeline: canonicalize
// signature: vector.contract+vector.multi_reduction-float-arg-wrong
// cause: pattern:CanonicalizeContractAdd
// condition: needs arith.addf, vector.contract and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.multi_reduction (f32, f32) -> f32
// detail:   ops       vector.contract, vector.multi_reduction
// detail:   inputs    %arg0 = [[[0.0]]], %arg1 = [[[[0.0]]]], %arg2 = [[[1.0]]]
// detail:   operands  [0, 0, 0]: [[[0.0]]], [[[1.0]]]
// detail:   expected  1.0 (0x3F800000)   MLIR vector.multi_reduction: terms are combined in any order, but for a plain vector.reduction
// detail:   folded    0.0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   ElideUnitDimsInMultiDimReduction, CanonicalizeContractAdd<mlir::arith::AddFOp>
// output: #map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
// output: #map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1, d3)>
// output: #map2 = affine_map<(d0, d1, d2, d3) -> (d2, d0, d3)>
// output: module {
// output:   func.func @f(%arg0: vector<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : vector<1x1x1xf32>}, %arg1: vector<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : vector<1x1x1x1xf32>}, %arg2: vector<1x1x1xf32> {foldcheck.input = dense<1.000000e+00> : vector<1x1x1xf32>}) -> vector<1x1x1xf32> {
// output:     %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel", "parallel"], kind = #vector.kind<minimumf>} %arg0, %arg1, %arg2 : vector<1x1x1xf32>, vector<1x1x1x1xf32> into vector<1x1x1xf32>
// output:     return %0 : vector<1x1x1xf32>
// output:   }
// output: }
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d2, d0, d3)>
module {
  func.func @f(%arg0: vector<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : vector<1x1x1xf32>}, %arg1: vector<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : vector<1x1x1x1xf32>}, %arg2: vector<1x1x1xf32> {foldcheck.input = dense<1.000000e+00> : vector<1x1x1xf32>}) -> vector<1x1x1xf32> {
    %cst = arith.constant dense<0.000000e+00> : vector<1x1x1xf32>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel", "parallel"], kind = #vector.kind<minimumf>} %arg0, %arg1, %cst : vector<1x1x1xf32>, vector<1x1x1x1xf32> into vector<1x1x1xf32>
    %1 = vector.multi_reduction <add>, %0, %arg2 [] : vector<1x1x1xf32> to vector<1x1x1xf32>
    return %1 : vector<1x1x1xf32>
  }
}
