// foldcheck-case: 1
// title: Dropping unit axes loses the elements of an output that are not written
// dialect: linalg
// where: `MoveInitOperandsToInput`
// arguable: The oracle keeps the elements that no point writes if the region reads that output.
// pipeline: linalg-fold-unit-extent-dims
// signature: linalg.generic-float-to-wider-arg-adds-poison-wrong
// cause: pattern:MoveInitOperandsToInput
// condition: needs linalg.generic
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (f16, f16, f32) -> f32
// detail:   inputs    %arg0 = [[0.0]], %arg1 = [[[[0.0]]]], %arg2 = [[[0.0], [0.0]]]
// detail:   operands  [0, 1, 0]: [[0.0]], [[[[0.0]]]], [[[0.0], [0.0]]]
// detail:   expected  0.0 (0x00000000)   MLIR linalg.generic: results are exact
// detail:   folded    poison   1 of 2 elements differ
// detail:   pattern   DropUnitDims, MoveInitOperandsToInput
// output: #map = affine_map<() -> ()>
// output: #map1 = affine_map<() -> (0)>
// output: module {
// output:   func.func @f(%arg0: tensor<1x1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf16>}, %arg1: tensor<1x1x1x1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf16>}, %arg2: tensor<1x2x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x2x1xf32>}) -> tensor<1x2x1xf32> {
// output:     %collapsed = tensor.collapse_shape %arg0 [] : tensor<1x1xf16> into tensor<f16>
// output:     %collapsed_0 = tensor.collapse_shape %arg1 [] : tensor<1x1x1x1xf16> into tensor<f16>
// output:     %collapsed_1 = tensor.collapse_shape %arg2 [[0, 1, 2]] : tensor<1x2x1xf32> into tensor<2xf32>
// output:     %0 = tensor.empty() : tensor<2xf32>
// output:     %1 = linalg.generic {indexing_maps = [#map, #map, #map1, #map1], iterator_types = []} ins(%collapsed, %collapsed_0, %collapsed_1 : tensor<f16>, tensor<f16>, tensor<2xf32>) outs(%0 : tensor<2xf32>) {
// output:     ^bb0(%in: f16, %in_2: f16, %in_3: f32, %out: f32):
// output:       linalg.yield %in_3 : f32
// output:     } -> tensor<2xf32>
// output:     %expanded = tensor.expand_shape %1 [[0, 1, 2]] output_shape [1, 2, 1] : tensor<2xf32> into tensor<1x2x1xf32>
// output:     return %expanded : tensor<1x2x1xf32>
// output:   }
// output: }
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d1, 0, d2)>
module {
  func.func @f(%arg0: tensor<1x1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf16>}, %arg1: tensor<1x1x1x1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf16>}, %arg2: tensor<1x2x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x2x1xf32>}) -> tensor<1x2x1xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg0, %arg1 : tensor<1x1xf16>, tensor<1x1x1x1xf16>) outs(%arg2 : tensor<1x2x1xf32>) {
    ^bb0(%in: f16, %in_0: f16, %out: f32):
      linalg.yield %out : f32
    } -> tensor<1x2x1xf32>
    return %0 : tensor<1x2x1xf32>
  }
}
