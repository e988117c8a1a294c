// foldcheck-case: 1
// pipeline: linalg-fold-unit-extent-dims
// signature: linalg.generic-int-arg-dynamic-adds-undefined-wrong
// cause: pattern:DropUnitDims
// condition: needs linalg.generic and a dynamic size
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (i32, i32, i32) -> i32
// detail:   inputs    %arg0 = [[[0]]], %arg1 = 0, %arg2 = [[[0], [0]]], %arg3 = [0]
// detail:   expected  [[[0]]]   MLIR linalg.generic: results are exact
// detail:   folded    undefined: the operands' sizes disagree, in linalg.generic
// detail:   pattern   DropUnitDims, DimOfReifyRankedShapedTypeOpInterface<mlir::tensor::DimOp>
// output: #map = affine_map<(d0) -> (d0)>
// output: #map1 = affine_map<(d0) -> ()>
// output: #map2 = affine_map<(d0) -> (d0, 0)>
// output: module {
// output:   func.func @f(%arg0: tensor<1x?x?xi32> {foldcheck.input = dense<0> : tensor<1x1x1xi32>}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: tensor<1x2x1xi32> {foldcheck.input = dense<0> : tensor<1x2x1xi32>}, %arg3: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1x?x?xi32> {
// output:     %c0 = arith.constant 0 : index
// output:     %c2 = arith.constant 2 : index
// output:     %collapsed = tensor.collapse_shape %arg2 [[0, 1, 2]] : tensor<1x2x1xi32> into tensor<2xi32>
// output:     %collapsed_0 = tensor.collapse_shape %arg3 [] : tensor<1xi32> into tensor<i32>
// output:     %collapsed_1 = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<1x?x?xi32> into tensor<?x?xi32>
// output:     %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel"]} ins(%collapsed, %collapsed_0 : tensor<2xi32>, tensor<i32>) outs(%collapsed_1 : tensor<?x?xi32>) {
// output:     ^bb0(%in: i32, %in_2: i32, %out: i32):
// output:       linalg.yield %arg1 : i32
// output:     } -> tensor<?x?xi32>
// output:     %expanded = tensor.expand_shape %0 [[0, 1], [2]] output_shape [1, %c2, %c0] : tensor<?x?xi32> into tensor<1x?x?xi32>
// output:     return %expanded : tensor<1x?x?xi32>
// output:   }
// output: }
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1 + d3, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f(%arg0: tensor<1x?x?xi32> {foldcheck.input = dense<0> : tensor<1x1x1xi32>}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: tensor<1x2x1xi32> {foldcheck.input = dense<0> : tensor<1x2x1xi32>}, %arg3: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1x?x?xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg2, %arg3 : tensor<1x2x1xi32>, tensor<1xi32>) outs(%arg0 : tensor<1x?x?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<1x?x?xi32>
    return %0 : tensor<1x?x?xi32>
  }
}
