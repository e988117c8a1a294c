// foldcheck-case: 1
// title: An output axis that is indexed by a constant gets that constant as its size
// dialect: linalg
// where: `DimOfReifyRankedShapedTypeOpInterface`
// pipeline: linalg-fold-unit-extent-dims
// signature: linalg.generic-int-to-float-arg-dynamic-adds-undefined-wrong
// cause: pattern:DimOfReifyRankedShapedTypeOpInterface
// condition: needs linalg.generic, tensor.dim and a dynamic size
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (i32, i32, f32) -> f32
// detail:   inputs    %arg0 = [[[[0]]]], %arg1 = [[[[0.0]]]], %arg2 = 0.0, %arg3 = [[[[0]]]]
// detail:   expected  [[[[0.0]]]]   MLIR linalg.generic: results are exact
// detail:   folded    undefined: a group of sizes does not multiply to the operand's
// detail:   pattern   DropUnitDims, DimOfReifyRankedShapedTypeOpInterface<mlir::tensor::DimOp>
// output: #map = affine_map<() -> ()>
// output: #map1 = affine_map<() -> (0)>
// output: module {
// output:   func.func @f(%arg0: tensor<1x1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}, %arg1: tensor<?x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}, %arg2: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg3: tensor<1x1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}) -> tensor<?x1x1x1xf32> {
// output:     %c0 = arith.constant 0 : index
// output:     %collapsed = tensor.collapse_shape %arg3 [] : tensor<1x1x1x1xi32> into tensor<i32>
// output:     %collapsed_0 = tensor.collapse_shape %arg0 [] : tensor<1x1x1x1xi32> into tensor<i32>
// output:     %collapsed_1 = tensor.collapse_shape %arg1 [[0, 1, 2, 3]] : tensor<?x1x1x1xf32> into tensor<?xf32>
// output:     %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = []} ins(%collapsed, %collapsed_0 : tensor<i32>, tensor<i32>) outs(%collapsed_1 : tensor<?xf32>) {
// output:     ^bb0(%in: i32, %in_2: i32, %out: f32):
// output:       linalg.yield %arg2 : f32
// output:     } -> tensor<?xf32>
// output:     %expanded = tensor.expand_shape %0 [[0, 1, 2, 3]] output_shape [%c0, 1, 1, 1] : tensor<?xf32> into tensor<?x1x1x1xf32>
// output:     return %expanded : tensor<?x1x1x1xf32>
// output:   }
// output: }
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d2, d3, d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d2, d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d3, d4)>
module {
  func.func @f(%arg0: tensor<1x1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}, %arg1: tensor<?x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}, %arg2: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg3: tensor<1x1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}) -> tensor<?x1x1x1xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "parallel", "parallel", "reduction"]} ins(%arg3, %arg0 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) outs(%arg1 : tensor<?x1x1x1xf32>) {
    ^bb0(%in: i32, %in_0: i32, %out: f32):
      linalg.yield %arg2 : f32
    } -> tensor<?x1x1x1xf32>
    return %0 : tensor<?x1x1x1xf32>
  }
}
