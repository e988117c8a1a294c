// foldcheck-case: 1
// pipeline: linalg-fuse-elementwise-ops
// signature: arith.addi+linalg.generic+linalg.generic-int-arg-adds-undefined-wrong
// cause: pattern:FuseElementwiseOps
// condition: needs linalg.generic, linalg.generic and i1 or index or integer operands
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (i32, i32, i32) -> i32
// detail:   ops       arith.addi, linalg.generic, linalg.generic
// detail:   inputs    %arg0 = 1, %arg1 = [[0, 0]], %arg2 = 0, %arg3 = [[0, 0], [0, 0]], %arg4 = [[0, 0]]
// detail:   expected  [[1, 1]]   MLIR linalg.generic: results are exact
// detail:   folded    undefined: parallel iterations write one element, in linalg.generic
// detail:   pattern   DeduplicateAndRemoveDeadOperandsAndResults, FuseElementwiseOps, RemoveOutsDependency
// output: #map = affine_map<(d0, d1, d2) -> (d0, d2)>
// output: #map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
// output: module {
// output:   func.func @f(%arg0: i32 {foldcheck.input = 1 : i32}, %arg1: tensor<1x2xi32> {foldcheck.input = dense<0> : tensor<1x2xi32>}, %arg2: i32 {foldcheck.input = 0 : i32}, %arg3: tensor<2x2xi32> {foldcheck.input = dense<0> : tensor<2x2xi32>}, %arg4: tensor<1x2xi32> {foldcheck.input = dense<0> : tensor<1x2xi32>}) -> tensor<1x2xi32> {
// output:     %0 = tensor.empty() : tensor<1x2xi32>
// output:     %1:2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} outs(%arg1, %0 : tensor<1x2xi32>, tensor<1x2xi32>) {
// output:     ^bb0(%out: i32, %out_0: i32):
// output:       %2 = arith.addi %arg0, %out : i32
// output:       linalg.yield %2, %2 : i32, i32
// output:     } -> (tensor<1x2xi32>, tensor<1x2xi32>)
// output:     return %1#1 : tensor<1x2xi32>
// output:   }
// output: }
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: i32 {foldcheck.input = 1 : i32}, %arg1: tensor<1x2xi32> {foldcheck.input = dense<0> : tensor<1x2xi32>}, %arg2: i32 {foldcheck.input = 0 : i32}, %arg3: tensor<2x2xi32> {foldcheck.input = dense<0> : tensor<2x2xi32>}, %arg4: tensor<1x2xi32> {foldcheck.input = dense<0> : tensor<1x2xi32>}) -> tensor<1x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1, %arg2 : tensor<1x2xi32>, i32) outs(%arg1 : tensor<1x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %2 = arith.addi %arg0, %out : i32
      linalg.yield %2 : i32
    } -> tensor<1x2xi32>
    %1 = linalg.generic {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%0, %arg3 : tensor<1x2xi32>, tensor<2x2xi32>) outs(%arg4 : tensor<1x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<1x2xi32>
    return %1 : tensor<1x2xi32>
  }
}
