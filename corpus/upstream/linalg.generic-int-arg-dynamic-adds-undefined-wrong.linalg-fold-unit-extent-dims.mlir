// foldcheck-case: 1
// pipeline: linalg-fold-unit-extent-dims
// signature: linalg.generic-int-arg-dynamic-adds-undefined-wrong
// cause: pattern:DropUnitDims
// condition: needs linalg.generic
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (i32, i32, i32) -> i32
// detail:   inputs    %arg0 = [[[0, 0, 0]], [[0, 0, 0]]], %arg1 = [[[0]], [[0]]], %arg2 = 0, %arg3 = [0, 0]
// detail:   expected  [[[0]], [[0]]]   MLIR linalg.generic: results are exact
// detail:   folded    undefined: the operands' sizes disagree, in linalg.generic
// detail:   pattern   DropUnitDims
// output: #map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
// output: #map1 = affine_map<(d0, d1, d2) -> (d2)>
// output: #map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
// output: module {
// output:   func.func @f(%arg0: tensor<?x?x3xi32> {foldcheck.input = dense<0> : tensor<2x1x3xi32>}, %arg1: tensor<2x1x1xi32> {foldcheck.input = dense<0> : tensor<2x1x1xi32>}, %arg2: i32 {foldcheck.input = 0 : i32}, %arg3: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}) -> tensor<2x1x1xi32> {
// output:     %collapsed = tensor.collapse_shape %arg1 [[0], [1, 2]] : tensor<2x1x1xi32> into tensor<2x1xi32>
// output:     %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg3 : tensor<?x?x3xi32>, tensor<2xi32>) outs(%collapsed : tensor<2x1xi32>) {
// output:     ^bb0(%in: i32, %in_0: i32, %out: i32):
// output:       linalg.yield %arg2 : i32
// output:     } -> tensor<2x1xi32>
// output:     %expanded = tensor.expand_shape %0 [[0], [1, 2]] output_shape [2, 1, 1] : tensor<2x1xi32> into tensor<2x1x1xi32>
// output:     return %expanded : tensor<2x1x1xi32>
// output:   }
// output: }
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f(%arg0: tensor<?x?x3xi32> {foldcheck.input = dense<0> : tensor<2x1x3xi32>}, %arg1: tensor<2x1x1xi32> {foldcheck.input = dense<0> : tensor<2x1x1xi32>}, %arg2: i32 {foldcheck.input = 0 : i32}, %arg3: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}) -> tensor<2x1x1xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg3 : tensor<?x?x3xi32>, tensor<2xi32>) outs(%arg1 : tensor<2x1x1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<2x1x1xi32>
    return %0 : tensor<2x1x1xi32>
  }
}
